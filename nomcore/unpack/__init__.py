"""Nominalization to clause."""

from nomcore.unpack.answer import answer
from nomcore.unpack.compound import POLICIES
from nomcore.unpack.locate import site_at, sites
from nomcore.unpack.site import NounSite

__all__ = ["POLICIES", "NounSite", "answer", "site_at", "sites"]
