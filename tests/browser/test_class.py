"""A class server, with real devices coming and going."""

from tests.support import servers
from tests.support.browser import Widget

AS_AN_IPAD = """
const listen = window.addEventListener;
window.addEventListener = (type, ...rest) => type === "beforeunload" || listen(type, ...rest);
"""


def serve(pupils, **options):
    arguments = ("--pupils", pupils, "--ip", "127.0.0.1", "--lesson", "roman")
    return servers.clockwidget("serve", *arguments, **options)


def waiting(context, link):
    page = context.new_page()
    page.goto(link)
    page.get_by_text("The class is full").wait_for()
    return page


def test_a_seat_stays_with_its_device_until_its_page_closes(device):
    with serve(1) as server:
        link, ipad = server.class_link(), device()
        ipad.add_init_script(AS_AN_IPAD)
        assert servers.fetch(link)[0] == 200  # An app's preview, which passes for a browser.
        seated = Widget.at(ipad, link)
        second = waiting(device(), link)
        seated.click("player-7", "skip")
        seated.reload()
        assert "I X" in seated.status
        assert second.get_by_text("The class is full").is_visible()

        desk = Widget.at(device(), server.teachers_link())
        assert "teacher=" not in desk.page.url
        desk.page.goto(f"{server.address}?lesson=clock")
        assert Widget(desk.page).text("title") == "Teaching clock"

        seated.page.goto("about:blank")
        assert Widget(second).text("title") == "Who is playing?"
        assert server.output.endswith("Ready for 1 pupil.\n")


def test_after_a_restart_open_pages_come_back_first_and_no_typing_is_lost(device, tmp_path):
    same = {"port": servers.free_port(), "environment": {"JUPYTER_DATA_DIR": str(tmp_path)}}
    with serve(1, **same) as server:
        link = server.class_link()
        seated = Widget.at(device(), link)
        seated.click("player-7", "skip")
        second = waiting(device(), link)
        desk = Widget.at(device(), server.teachers_link())
        desk.click("tab-results")
    desk.root.locator("textarea").fill("Seat 4, T662A-2R3E0E")
    seated["skip"].click()
    seated.root.get_by_text("The class has closed").wait_for()
    desk.root.get_by_text("The class has closed").wait_for()
    with serve(1, **same) as server:
        assert server.class_link() == link
        seated.page.wait_for_function(
            "performance.getEntriesByType('navigation')[0].type === 'reload'"
        )
        seated.settle()
        assert "I X" in seated.status
        assert second.get_by_text("The class is full").is_visible()
        seated.page.goto("about:blank")
        assert Widget(second).text("title") == "Who is playing?"
        desk["reload"].click()
        desk.root.get_by_role("rowheader", name="Seat 4").wait_for()
        assert "Traceback" not in server.output
