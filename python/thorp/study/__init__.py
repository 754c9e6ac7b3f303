"""Studies: arms of parameters or mods, run over shared seeds and compared."""

from thorp.study.checks import StudyError
from thorp.study.loading import load_result
from thorp.study.merging import merge
from thorp.study.result import Result
from thorp.study.study import Study, repeat
from thorp.study.study_file import presets
from thorp.study.sweeps.calibration import Calibration
from thorp.study.sweeps.calibration_result import CalibrationResult
from thorp.study.sweeps.sensitivity import Sensitivity, SensitivityResult
from thorp.study.sweeps.sweep import Sweep
from thorp.study.sweeps.sweep_result import SweepResult

__all__ = [
    "Calibration",
    "CalibrationResult",
    "Result",
    "Sensitivity",
    "SensitivityResult",
    "Study",
    "StudyError",
    "Sweep",
    "SweepResult",
    "load_result",
    "merge",
    "presets",
    "repeat",
]
