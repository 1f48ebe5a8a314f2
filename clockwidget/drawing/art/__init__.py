"""Pictures that belong to no one question or screen: cards, dials, animals and icons."""
