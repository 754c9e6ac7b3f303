"""The classes for each table of a study file, which a manifest names as a sweep's purpose."""

from typing import NamedTuple

from thorp.study.result import Result
from thorp.study.sweeps.calibration import Calibration
from thorp.study.sweeps.calibration_result import CalibrationResult
from thorp.study.sweeps.sensitivity import Sensitivity, SensitivityResult
from thorp.study.sweeps.sweep import Sweep
from thorp.study.sweeps.sweep_result import SweepResult


class Purpose(NamedTuple):
    """What sets the work up, and what comes of it."""

    setup: type[Sweep | Calibration]
    result: type[Result]


PURPOSES = {
    "sweep": Purpose(Sweep, SweepResult),
    "sensitivity": Purpose(Sensitivity, SensitivityResult),
    "calibration": Purpose(Calibration, CalibrationResult),
}
