"""The prompts that ask who is playing, and whose some work is. They come before any screen."""
