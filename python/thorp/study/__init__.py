"""Studies: arms of parameters or mods, run over shared seeds and compared."""

from thorp.study.checks import StudyError
from thorp.study.merging import merge
from thorp.study.result import Result, load_result
from thorp.study.study import Study, repeat
from thorp.study.study_file import presets

__all__ = ["Result", "Study", "StudyError", "load_result", "merge", "presets", "repeat"]
