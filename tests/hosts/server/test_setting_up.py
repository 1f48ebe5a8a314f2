import ipaddress
import re
import socket
import subprocess
import sys
import venv

import pytest
import segno

import run
from clockwidget.drawing.art.qr import qr_for_terminal
from clockwidget.hosts.cli import main
from clockwidget.hosts.server.keys import Keys
from clockwidget.hosts.server.limits import make_room_for
from clockwidget.hosts.server.network import hosts_of, likeliest_first

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")


@pytest.fixture
def data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    return tmp_path / "clockwidget"


def test_the_keys_are_kept_until_new_ones_are_asked_for(data_folder):
    first = Keys.load()
    assert Keys.load() == first
    assert first != Keys.load(renew=True) == Keys.load()


def test_a_server_that_cannot_start_keeps_the_old_link(data_folder):
    first = Keys.load()
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert main(["serve", "--new-link", "--ip", "127.0.0.1", "--port", port]) == 1
    assert Keys.load() == first


def test_a_version_1_file_of_keys_opens(data_folder):
    data_folder.mkdir()
    saved = '{"format": 1, "token": "0123456789ab", "teacher": "cdefghjkmnpq"}'
    (data_folder / "class-link.json").write_text(saved)
    keys = Keys.load()
    assert (keys.token, keys.teacher) == ("0123456789ab", "cdefghjkmnpq")
    assert Keys.load() == keys  # With the board's key that it has been given.


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"token": "", "teacher": ""}'])
def test_damaged_keys_never_open_the_class_to_everyone(data_folder, capsys, content):
    data_folder.mkdir()
    (data_folder / "class-link.json").write_bytes(content)
    assert main(["serve", "--ip", "127.0.0.1", "--port", "0"]) == 1
    assert "--new-link" in capsys.readouterr().err


def with_file_limit(soft, hard, pupils):
    program = f"""
import resource
from clockwidget.hosts.server.limits import make_room_for
resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))
make_room_for({pupils})
print(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@on_posix
def test_a_macs_limit_on_files_is_raised():
    assert int(with_file_limit(256, 1024, 30).stdout) == 1024


@on_posix
def test_a_class_that_cannot_fit_is_refused_at_the_start():
    assert "for 10 pupils, and not for 30" in with_file_limit(256, 256, 30).stderr


def test_windows_has_room_for_a_class_but_not_for_two(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    make_room_for(35)
    with pytest.raises(ValueError, match="for 35 pupils, and not for 60"):
        make_room_for(60)


@pytest.mark.parametrize(
    ("default_route", "first"), [("10.4.0.9", "10.4.0.9"), (None, "192.168.1.20")]
)
def test_the_link_names_the_network_that_the_computer_is_really_on(default_route, first):
    addresses = ["169.254.3.3", "172.17.0.1", "192.168.1.20", "10.4.0.9"]
    ranked = likeliest_first(addresses, default_route)
    assert (ranked[0], ranked[-1], len(ranked)) == (first, "169.254.3.3", 4)


def test_a_link_never_names_the_address_that_means_all():
    assert not any(ipaddress.ip_address(host).is_unspecified for host in hosts_of("0.0.0.0"))
    assert hosts_of("::1") == ["[::1]"]


def test_the_terminals_code_is_dark_on_light_in_colours_of_its_own():
    link = "http://192.168.1.20:8866/?token=0123456789ab"
    lines = re.findall(r"^\x1b\[30;107m(.*)\x1b\[0m$", qr_for_terminal(link), re.MULTILINE)
    inked = [[mark in half for mark in line] for line in lines for half in ("▀█", "▄█")]
    squares = segno.make_qr(link, error="L").matrix_iter(border=4)
    assert inked[:-1] == [[bool(square) for square in row] for row in squares]


@on_posix
def test_setting_up_links_to_the_python_and_does_not_copy_it(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / "environment")
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)  # It takes seconds.
    run.create_environment()
    assert (tmp_path / "environment/bin/python").is_symlink()


def test_a_failure_to_set_up_names_its_own_cause(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / "file" / "environment")
    with pytest.raises(SystemExit, match=r"could not make .*environment"):
        run.create_environment()
