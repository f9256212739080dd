"""Inspect's entry point. Every `inspect` command imports it, so nothing here may load pandas or scipy."""

from blindspot.harness.models.reference import reference_provider
from blindspot.harness.sandboxes.bubblewrap import Bubblewrap
from blindspot.harness.scorer import outcome
from blindspot.harness.service.provider import service_provider
from blindspot.harness.shifts import shifts
from blindspot.harness.task import calibration

__all__ = ["Bubblewrap", "calibration", "outcome", "reference_provider", "service_provider", "shifts"]
