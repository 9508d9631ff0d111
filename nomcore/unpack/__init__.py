"""Nominalization to clause."""

from nomcore.unpack.locate import site_at, sites
from nomcore.unpack.site import NounSite

__all__ = ["NounSite", "site_at", "sites"]
