const HEARTS = ["empty_heart", "half_heart", "heart"];

// Hearts, what the player carries, and a villager's line beside a portrait.
class Hud {
  icons = [];

  constructor(scene) {
    const { add, scale } = scene;
    this.scene = scene;
    this.face = add.sprite(38, 38, "props");
    this.line = add.bitmapText(78, 12, "font").setMaxWidth(230);
    const panel = add.nineslice(0, 0, "ui", "panel", 320, 76).setOrigin(0);
    this.dialog = add.container((scale.width - 320) / 2, 0, [panel, this.face, this.line]).setVisible(false);
    this.screen = add.container(0, 0, [this.dialog]).setScrollFactor(0).setDepth(Number.MAX_VALUE);
  }

  show({ health, fullHealth }, bag, villager) {
    const heartAt = (_, number) => ["ui", HEARTS[Phaser.Math.Clamp(health - 2 * number, 0, 2)]];
    const row = [...Array.from({ length: Math.ceil(fullHealth / 2) }, heartAt), ...bag.map((frame) => ["props", frame])];
    row.forEach(([atlas, frame], number) => {
      this.icons[number] ??= this.screen.add(this.scene.add.image(12 + 16 * number, 20, atlas)).last;
      this.icons[number].setTexture(atlas, frame);
      if (atlas === "ui") this.icons[number].setOrigin(0.5, 1);
    });
    this.dialog.visible = Boolean(villager);
    if (villager) this.showLine(villager);
  }

  // A portrait is the entry that has the villager's name and _face. With none, it shows itself.
  showLine(villager) {
    const { anims, cameras, scale } = this.scene;
    const portrait = figureOf(villager).replace(/(_v\d+)?$/, "_face$1_talk");
    if (anims.exists(portrait)) this.face.play(portrait, true);
    else this.face.stop().setFrame(villager.frame.name);
    this.face.setOrigin(0.5);
    this.line.text = villager.properties.says ?? "...";
    this.dialog.y = villager.y - cameras.main.scrollY > 0.6 * scale.height ? 24 : scale.height - 80;
  }
}
