"""The page in Chromium keeps its place, and says so when it cannot come in."""


def test_reload_back_and_a_restart_return_to_the_page_with_what_was_typed(serve, tab):
    server = serve()
    phone = tab(server.url, "Nonna")
    phone.tap("pads")
    phone.tap("game 1")
    phone.see("Finnish rummy")
    phone.fill("names", "Aino, Ee")
    phone.page.reload()
    phone.see("Finnish rummy")
    assert phone.page.locator("[name=names]").input_value() == "Aino, Ee"
    phone.page.locator("[name=names]").press("Enter")
    phone.fill("entry", "55")
    address = phone.page.url

    server.process.kill()
    phone.page.get_by_text("No connection").wait_for()
    serve(port=server.web_port)
    phone.page.get_by_text("No connection").wait_for(state="hidden")
    phone.page.locator("[name=entry]").press("Enter")
    phone.see("Points for Ee")

    phone.page.go_back()
    phone.see("A new score pad")
    phone.page.go_forward()
    phone.see("Points for Ee")
    assert (phone.page.url, phone.page.locator("[name=entry]").input_value()) == (address, "")
    phone.tap("back 2")
    phone.tap("back 1")
    phone.page.wait_for_url("**/?at=home")
    phone.page.go_forward()
    phone.see("A new score pad")


def test_a_slow_second_tap_on_opening_a_table_does_not_deal(serve, tab):
    phone = tab(serve().url, "Nonna")
    phone.tap("open 501")
    phone.see("Open the table")
    phone.page.evaluate(
        """async () => {
          const tap = (timeStamp) => Object.defineProperty(
            new MouseEvent("click", { bubbles: true, detail: 1, clientX: 180, clientY: 600 }),
            "timeStamp", { value: timeStamp },
          );
          document.querySelector("[type=submit]").dispatchEvent(tap(1e6));
          while (!document.querySelector("[data-do=deal]")) {
            await new Promise((resolve) => setTimeout(resolve));
          }
          document.querySelector("[data-do=deal]").dispatchEvent(tap(1e6 + 550));
        }"""
    )
    phone.button("talk").dispatch_event("click")
    phone.button("back 1").dispatch_event("click")
    phone.see("Send the link")


def test_blocked_cookies_are_named_before_anyone_is_made(serve, tab):
    server = serve()
    phone = tab(f"{server.url}#link")
    phone.see("Your name")
    phone.context.clear_cookies()
    phone.come_in("Nonna")
    phone.see("This browser blocks cookies")
    assert phone.page.url.endswith("#link")
    assert not list(server.folder.glob("guests/*"))


def test_a_blocked_socket_is_named(serve, tab):
    phone = tab(serve().url, "Nonna")
    phone.see("Welcome, Nonna")
    phone.page.route_web_socket("**/socket", lambda socket: socket.close())
    phone.page.reload()
    phone.see("something blocks the game's connection")
