"""A button that shows its key. It never takes the focus, so the keys always mean the same."""

from textual.content import Content
from textual.widgets import Static


class Keycap(Static):
    def __init__(self, label: str, action: str, key: str = "", id: str | None = None) -> None:
        self.caption = _caption(label, key)
        super().__init__(self.caption, id=id)
        self._does = action

    def show(self, label: str, key: str) -> None:
        if (caption := _caption(label, key)) != self.caption:
            self.caption = caption
            self.update(caption)

    async def on_click(self) -> None:
        await self.screen.run_action(self._does)


def _caption(label: str, key: str) -> Content:
    return Content.assemble((label, "bold"), f" ({key.title()})" if key else "")
