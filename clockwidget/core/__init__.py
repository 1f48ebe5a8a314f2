"""What every other package needs: errors, argument checks, codes, and reading files."""
