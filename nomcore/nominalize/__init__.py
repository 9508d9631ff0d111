"""Clause to noun phrase (Lee, Lim, Webster and Melser, COLING 2022)."""

from nomcore.nominalize.links import LINK
from nomcore.nominalize.locate import site_at, sites
from nomcore.nominalize.site import ClauseSite
from nomcore.nominalize.suggest import POLICIES, answer

__all__ = ["LINK", "POLICIES", "ClauseSite", "answer", "site_at", "sites"]
