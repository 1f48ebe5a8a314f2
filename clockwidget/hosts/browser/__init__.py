"""The browser module and its styles, which every host sends to the page."""
