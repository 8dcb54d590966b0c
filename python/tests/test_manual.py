"""The examples of the manual and of the notebook run, and give what they show."""
import doctest
import shutil

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

import gridpick as gp

pytestmark = pytest.mark.filterwarnings("ignore::gridpick.Note")


def test_manual(root, tmp_path, monkeypatch):
    shutil.copytree(root / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    text = (root / "docs/python.md").read_text().replace("\n```\n", "\n\n")
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    for failed, attempted in (doctest.DocTestRunner().run(test), doctest.testmod(gp)):
        assert attempted > 0 and failed == 0


def test_notebook(root, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.chdir(root / "examples")
    notebook = nbformat.read("tour.ipynb", as_version=4)
    nbformat.validate(notebook)
    shell = InteractiveShell.instance()
    shown = []
    for cell in notebook.cells:
        if cell.cell_type == "code":
            with capture_output():
                outcome = shell.run_cell(cell.source)
            outcome.raise_error()
            shown.append(shell.display_formatter.format(outcome.result)[0])
    assert sum("image/svg+xml" in forms for forms in shown) == 3
    assert shell.user_ns["reserve"].value == 59
    assert shell.user_ns["sequence"][6] == 202841
