from tests.support.monkey import Monkey, VoilaMonkey, disagreements

REAL_TABLET = {"has_touch": True, "reduced_motion": "no-preference", "real_tap_waits": True}


def test_a_short_monkey_run(voila_server, device):
    monkey = VoilaMonkey(voila_server, device(**REAL_TABLET), seed=1)
    for activity in ("play", "clock", "half-past", "my-day", "chance"):
        monkey.open(activity)
        monkey.run(12)
        monkey.check()
    assert "Traceback" not in voila_server.output


def test_a_short_monkey_run_on_the_site(site, device):
    monkey = Monkey(site.address, device(**REAL_TABLET), seed=1)
    for activity in ("placement", "clock", "chance"):
        monkey.open(activity)
        monkey.run(12)
        monkey.check()


def test_the_monkeys_check_notices_a_wrong_picture(voila_server, device):
    monkey = VoilaMonkey(voila_server, device(), seed=1, widget="ClockSolitaire(42)")
    monkey.page.evaluate(
        "document.querySelector('[data-sprite=deck] canvas').getContext('2d').fillRect(0, 0, 900, 200)"
    )
    assert [flaw.split(":")[0] for flaw in disagreements(monkey.host, monkey.widget)] == ["deck"]
