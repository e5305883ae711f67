"""What every screen is made of: theme, layout, drawing, input and widgets.

Scenes work in logical units, of which a window always has at least 1280×720, y down. `Canvas`
turns them into native pixels. `Ui` is a canvas that also takes input, and widgets are functions
that draw on it and return what the player did:

    def frame(self, ui: Ui) -> None:
        column = Column(ui.box.centred(300, 200), gap=8)
        ui.label("Speed", column.take(24), theme.HEADING)
        self.speed = stepper(ui, column.take(30), "Speed", self.speed, 0, 20)
        if button(ui, column.take(40), "Done", key="enter", look=Look.PRIMARY):
            self.app.pop()
"""
