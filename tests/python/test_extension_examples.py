"""The worked examples of extensions."""

import runpy
from pathlib import Path

import numpy as np

import thorp
from thorp.extensions import Place, Table, action, job, on, stage


def test_the_python_example_plays_and_replays(checkout, tmp_path):
    example = runpy.run_path(str(checkout / "examples/extensions/gold_rush.py"))
    colony = example["main"]()
    found = len(colony.table("gold_rush.worked_out"))
    assert colony.table("gold_rush.purses").nuggets.sum() == found - 2 > 0
    assert colony.stock["Candle"] == 2
    colony.submit("GoldRush.Grant", who="Ada", nuggets=3)
    colony.submit("People.Leave", who="Bram")
    assert set(colony.table("gold_rush.worked_out").finder) == {1}
    colony.save_replay(tmp_path / "rush.thorp")
    played = thorp.replay(tmp_path / "rush.thorp", extensions=example["GoldRush"]())
    assert played.state_hash() == colony.state_hash()


class Bells(thorp.Extension):
    """The C example, as far as its game uses it."""

    hung = Table(x=np.int32, y=np.int32, rung=np.int32)

    @action
    def hang(self, sim, at: Place):
        self.hung.append(x=at[0], y=at[1])

    @job("ringing a bell", work_type="Magic", seconds=3)
    def ring(self, sim, who, cell):
        self.hung.rung += 1
        for person in sim.view("people", "id").tolist():
            sim.submit("People.SetNeed", who=person, need="Recreation", level=1)

    @on("died")
    def toll(self, sim):
        sim.submit("Tasks.Chore", job="Ring", at=(self.hung.x[0], self.hung.y[0]))

    @stage(after="relief")
    def lower_hills(self, land):
        land.heights = (land.heights + land.heights[0, 0]) / 2


def test_the_c_example_ends_with_the_hash_of_the_same_in_python(checkout, output_of, tmp_path):
    package = Path(thorp.__file__).parent
    flags = [f"-I{checkout}/runtime/include", f"-L{package}", f"-Wl,-rpath,{package}", "-lthorp"]
    source = checkout / "examples/extensions/bells.c"
    output_of("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", source, *flags, cwd=tmp_path)

    colony = thorp.Colony(seed=1, size=64, people=3, threads=1, extensions=Bells())
    colony.submit("Bells.Hang", at=(32, 32))
    colony.order("ring at 32 32", selected=1)
    colony.step(400)
    colony.submit("Health.Kill", who=3)
    colony.step(1200)
    printed = output_of(tmp_path / "a.out").splitlines()
    assert printed == ["The bell was rung 2 times.", colony.state_hash()]
