"""Takes the manual's pictures again, from seeded games. It needs Chromium and the DejaVu fonts.

python -m docs.pictures
"""

import asyncio
import os
import tempfile
from base64 import b64encode
from html import escape
from pathlib import Path

import threes
from tests.tui.playing import new_table, sitting
from tests.web.kit.browsers import Phone, chromium
from tests.web.kit.devices import Device
from tests.web.kit.servers import ProcessServer
from threes.tui.options import Options

IMAGES = Path(__file__).with_name("images")
NAMES = ("Nana", "Leo")
WINDOW = """<style>
main { width: 720px; padding: 12px; border-radius: 12px; background: #101a16; white-space: pre;
       font: 15px/19px "DejaVu Sans Mono", monospace }
p { display: flex; height: 17px; margin: 0 } span { flex: none; overflow: hidden }
</style>"""
PHONES = """<style>
main { display: flex; gap: 26px; width: max-content; padding: 26px; background: #dfe8e2 }
img { width: 390px; border: 8px solid #2b2f2d; border-radius: 34px }
</style>"""


def is_good_roll(faces):
    """A first roll of five-dice Threes with dice to keep, and dice to roll again."""
    return len(faces) == 5 and {1, 3} <= set(faces) and max(faces) > 4 and 2 not in faces


def well_under_way():
    """The first seeded game for chips in which a person has a good roll after some rounds."""
    for seed in range(100):
        table = new_table("low", [*NAMES, "bot:easy"], {"chips": 10}, seed=seed)
        table.apply(table.check_rename(2, table.bots[2].name))
        while not (state := table.state).finished:
            midway = state.round in (5, 6, 7) and state.results and not state.rolloff
            if midway and not table.bot_to_move and is_good_roll(state.roll):
                return table
            table.play(table.bot_move() if table.bot_to_move else threes.hint(state).best)
    raise LookupError("No seed gives such a game.")


async def terminal():
    table = well_under_way()
    Options(animation=False, bar=True, tips=False).save()
    async with sitting(table) as player:
        await player.sees("needs", "%")
        await player.press(" ".join(str(face) for face in table.state.roll if face < 4))
        await player.pilot.pause(1)
        lines = player.app.screen._compositor.render_strips()
    rows = "".join(f"<p>{''.join(map(cells, line))}</p>" for line in lines)
    return f"{WINDOW}<main>{rows}</main>"


def cells(segment):
    look = f"width: {9 * segment.cell_length}px; {segment.style.get_html_style()}"
    return f'<span style="{look}">{escape(segment.text)}</span>'


def play_until(phone, game, ready, advisers=("optimal", "optimal"), **options):
    """Leaves the phone looking at the first position that `ready` likes, and gives the game."""
    phone.open_table(game, *NAMES, sitting="one-phone", **options)
    device = Device(phone.server, phone.code, phone.name)
    while not ready(played := threes.Game.read(device.record())):
        position = played.position
        if position.finished:
            device.leave()
            return play_until(phone, game, ready, advisers, **options)
        wary = advisers[position.seat] == "wary" and position.turn_total >= 11
        device.move("bank" if wary else str(threes.hint(position).best))
    device.leave()
    phone.page.wait_for_timeout(4000)  # For the coach to catch up, and any cry to fade.
    return played


def bust(phone):
    def ready(game):
        *_, last = game.record.splitlines()
        return sum(game.position.scores) > 60 and last.endswith(" 3") and len(last.split()) > 4

    play_until(phone, "push", ready, chances=True)


def keeping(phone):
    def ready(game):
        return all(game.position.scores) and is_good_roll(game.position.roll)

    phone.page.emulate_media(color_scheme="dark")
    game = play_until(phone, "low", ready, settings={"rounds": 5})
    phone.press([str(face) for face in game.position.roll if face < 4])


def farkle(phone):
    def ready(game):
        position = game.position
        return all(position.scores) and position.turn_total and len(position.moves()) > 2

    play_until(phone, "farkle", ready, settings={"target": 3000})


def ending(phone):
    play_until(phone, "push", lambda game: game.position.finished, ("optimal", "wary"))
    phone.page.locator(".parting:not(:empty)").wait_for()


def web(browser, server):
    shots = []
    for seed, scene in enumerate((bust, keeping, farkle, ending)):
        scene(phone := Phone(browser, server, seed, height=712, device_scale_factor=2))
        shots.append(b64encode(phone.page.screenshot()).decode())
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    return f"{PHONES}<main>{images}</main>"


def save(browser, html, name, scale):
    page = browser.new_page(viewport={"width": 2000, "height": 900}, device_scale_factor=scale)
    page.set_content(html)
    page.locator("main").screenshot(path=IMAGES / name, omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["THREES_HOME"]:
        threes.solve("push")  # So that the server's chances are exact.
        window, server = asyncio.run(terminal()), ProcessServer(os.environ["THREES_HOME"])
        try:
            with chromium() as browser:
                save(browser, window, "terminal.png", 2)
                save(browser, web(browser, server), "web.png", 1.15)
        finally:
            server.kill()
