"""The optional language model, for orders that the grammar cannot read."""

from thorp.model.client import LanguageModel, PendingOrder
from thorp.model.server import serve

__all__ = ["LanguageModel", "PendingOrder", "serve"]
