"""Worksheets, cards, certificates and the other PDFs."""
