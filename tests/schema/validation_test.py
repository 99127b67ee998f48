"""The schemas, judged by a real validator and against the loader: validation_test.py PATH/TO/fray

It needs Debian's python3-jsonschema and python3-yaml, which `scripts/setup tests` installs.
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
FRAY = sys.argv.pop(1)

BASE = "map: K.g.\nzones: {z: [0, 0, 1, 1]}\n"
UNITS = "units: {K: {side: a}, g: {side: b}}\n"


def top(keys: str) -> tuple[str, str]:
    return "encounter", BASE + UNITS + keys


def unit(keys: str) -> tuple[str, str]:
    return "encounter", BASE + "units: {K: &k {side: a}, g: {side: b, " + keys + "}}"


def attack(keys: str) -> tuple[str, str]:
    return unit("attacks: [{" + keys + "}]")


def trigger(keys: str) -> tuple[str, str]:
    return top("variables: {n: 0}\ntriggers: [{name: t, when: died}, {" + keys + "}]")


def action(keys: str) -> tuple[str, str]:
    return trigger("when: died, do: [" + keys + "]")


def step(keys: str) -> tuple[str, str]:
    return "test", BASE + UNITS + "tests: [{name: t, steps: [{ai: b, " + keys + "}]}]"


RIGHT = [
    attack("accuracy: 80%, damage: 2-4, range: '3', cost: 1.0"),
    attack("damage: 2d4+1, windup: yes, pool: null"),
    attack("damage: d6 - 1"),
    attack("damage: 2 to 4"),
    attack("Damage: [2, 4], CRIT: 5"),
    unit("<<: *k, hp: 3"),
    unit("attacks: {name: bite}, immune: stun, distance: Straight"),
    unit("captain: true, wander: {pause: 1.5-3s}, predictor: {confidence: 80%}"),
    unit("patrol: [[2, 0], '3,0'], pause: [1, 2], aggression: off, name: 7"),
    top("aggression: off\nuse: standard\nfog: on\ndescription:"),
    top("aggression: {preset: hard, max_attackers: unlimited, pools: {ranged: 2}}"),
    top("sides: {a: , b: {control: AI}}\nterrain: {L: {like: pit, cost: blocked}}"),
    top("objectives: {a: [{reach: z}, {hold: {zone: z, rounds: 2}}], b: {defeat: K}}"),
    trigger("when: {damaged: {unit: {any_of: [K, g]}, hp: {max: 3}}}, do: {say: Ow}"),
    trigger("when: died, if: {n: {min: 1}, alive: K, not: {in: {zone: z, count: 1-2}}}, do: win"),
    trigger("after: {trigger: t, rounds: 2}, do: [lose]"),
    action("{set: {n: 1, units.g.armor: 2, aggression: off}}, {add: n}, {remove: [K, g]}"),
    action("{spawn: {id: imp, side: b, at: z, count: 2}}, {say: {speaker: K, text: Hi}}"),
    step("expect: [moved, {attacked: {chance: 50-90%}, times: {min: 1}, distinct: unit}]"),
    step("never: {moved: {to: z, path: [[1, 0]]}}, state: {g: {at: [1, 0], stunned: false}}"),
    step("expect: {battle_ended: {winner: null}}"),
    ("test", top("variables: {n: 0}\ntests: {name: t, steps: {state: {vars: {n: 0}}}}")[1]),
    ("library", "use: standard\nkinds: {rat: {kind: goblin, hp: 2}}"),
]

WRONG = [
    attack("accuracy: often"),
    attack("damage: 2x4"),
    attack("damage: [1, 2, 3]"),
    attack("range: 0"),
    attack("dammage: 2"),
    unit("hp: -1"),
    unit("hp: 2.5"),
    unit("armr: 1"),
    unit("kind: [a]"),
    unit("distance: far"),
    unit("counter: maybe"),
    unit("patrol: [[1, 2, 3]]"),
    unit("captain: {radius: 0}"),
    top("fray: 2"),
    top("trigers: []"),
    top("sides: {a: {control: robot}, b: }"),
    top("aggression: {max_attackers: lots}"),
    top("objectives: {a: [{escape: z}]}"),
    trigger("when: dyed, do: win"),
    trigger("when: {dyed: {}}, do: win"),
    trigger("when: {died: {who: K}}, do: win"),
    trigger("when: {damaged: {hp: {below: 3}}}, do: win"),
    trigger("when: died, if: {round: soon}, do: win"),
    trigger("when: died, if: {not: {alive: {unit: K, count: some}}}, do: win"),
    trigger("after: {trigger: t, rounds: soon}, do: win"),
    action("{shout: Hi}"),
    action("winn"),
    action("{spawn: {side: b, at: z, hitpoints: 3}}"),
    action("{set: {aggression: {attackers: 3}}}"),
    step("expect: [{attacked: {hit: perhaps}}]"),
    step("expect: [{token_denied: {reason: spite}}]"),
    step("never: [{moved: {}, times: 2}]"),
    step("state: {g: {health: 3}}"),
    step("state: {g: {hp: full}}"),
    ("test", BASE + UNITS + "tests: [{name: t, seeds: 0, steps: [{state: {g: {hp: 10}}}]}]"),
]


def fray(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([FRAY, *arguments], capture_output=True, encoding="utf-8", check=False)


SCHEMAS = {kind: fray("schema", kind).stdout for kind in ("encounter", "library", "test")}
VALIDATORS = {kind: jsonschema.Draft7Validator(json.loads(text)) for kind, text in SCHEMAS.items()}


def faults(kind: str, text: str) -> list[str]:
    document = json.loads(json.dumps(yaml.safe_load(text)))  # JSON's keys are all text
    errors = (jsonschema.exceptions.best_match([e]) for e in VALIDATORS[kind].iter_errors(document))
    return [f"{list(error.absolute_path)}: {error.message[:200]}" for error in errors]


def loader_verdict(kind: str, text: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.test.yaml" if kind == "test" else "a.yaml")
        path.write_text(text, encoding="utf-8")
        return fray("check", str(path))


def kind_of(path: Path) -> str:
    if path.name.endswith(".test.yaml"):
        return "test"
    return "library" if path.parent.name == "library" else "encounter"


class SchemaTest(unittest.TestCase):
    def test_the_files_are_current_and_valid(self) -> None:
        for kind, text in SCHEMAS.items():
            kept = (ROOT / "data" / "schema" / f"{kind}.schema.json").read_text(encoding="utf-8")
            self.assertTrue(kept == text, f"{kind} is stale: run `fray schema --into data/schema`")
            jsonschema.Draft7Validator.check_schema(json.loads(text))

    def test_the_projects_own_files_fit(self) -> None:
        for folder in ("data", "tests/ai", "tests/bench"):
            paths = sorted((ROOT / folder).rglob("*.yaml"))
            self.assertTrue(paths, folder)
            for path in paths:
                with self.subTest(str(path)):
                    self.assertEqual(faults(kind_of(path), path.read_text(encoding="utf-8")), [])

    def test_the_manuals_examples_fit(self) -> None:
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
        manual = "".join(page.read_text(encoding="utf-8") for page in pages)
        examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
        whole = [text for text in examples if re.search(r"^(map|tests|triggers):", text, re.M)]
        self.assertTrue(whole)
        for text in whole:
            with self.subTest(text):
                self.assertEqual(faults("test", text), [])

    def test_what_the_loader_takes_fits(self) -> None:
        for kind, text in RIGHT:
            with self.subTest(text):
                verdict = loader_verdict(kind, text)
                self.assertEqual(verdict.returncode, 0, verdict.stderr)
                self.assertEqual(faults(kind, text), [])

    def test_mistakes_are_caught_by_both(self) -> None:
        for kind, text in WRONG:
            with self.subTest(text):
                self.assertEqual(loader_verdict(kind, text).returncode, 2)
                self.assertTrue(faults(kind, text))
        self.assertTrue(faults("library", "map: K"))

    def test_keys_have_descriptions_and_true_defaults(self) -> None:
        definitions = json.loads(SCHEMAS["test"])["definitions"]
        for name, definition in definitions.items():
            for key, value in definition.get("properties", {}).items():
                self.assertRegex(value["description"], r"^\S.+\.$", f"{name}.{key}")
        for name, key, default in [
            ("unit", "hp", 10),
            ("unit", "notice", None),
            ("attack", "heal", None),
            ("aggression", "max_attackers", 2),
            ("aggression", "capacity", "unlimited"),
            ("confidence", "floor", 40),
        ]:
            self.assertEqual(definitions[name]["properties"][key].get("default"), default, key)


if __name__ == "__main__":
    unittest.main()
