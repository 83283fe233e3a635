"""Fitting a phrase to its place in a sentence. Only its first letter changes."""


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]
