"""The main toolbar. In a narrow window its buttons give up their words, rather than fall off the end."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QToolBar, QToolButton

from gui.common import icons

Style = Qt.ToolButtonStyle
# By their icons, beginning with those that need their words least.
WORDS_GO_FIRST = ("gallery", "present", "reset", "back", "drive", "step", "phase")


class FittingToolBar(QToolBar):
    _fitted_for: object = None

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        actions = [action for action in self.actions() if action.isVisible()]
        situation = self.width(), [action.text() for action in actions]
        if situation == self._fitted_for:  # fitting asks for a new layout, and so would never end
            return
        self._fitted_for = situation
        by_icon = {icons.name_of(action): self.widgetForAction(action) for action in actions}
        buttons = [each for name in WORDS_GO_FIRST if isinstance(each := by_icon.get(name), QToolButton)]
        for button in buttons:
            button.setToolButtonStyle(Style.ToolButtonTextBesideIcon)
        for button in buttons:
            if self.sizeHint().width() > self.width():
                button.setToolButtonStyle(Style.ToolButtonIconOnly)
