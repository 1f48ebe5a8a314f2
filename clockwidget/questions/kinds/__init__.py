"""One module for each kind of question. `question_views` has a view for each."""
