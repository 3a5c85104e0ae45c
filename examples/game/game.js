const FIRST_LEVEL = "island";
const HERO = { health: 6, speed: 4.5, reach: 1.8, secondsAnAttack: 0.45, secondsSafe: 1 };
const MONSTER = { health: 2, speed: 1.5, reach: 1.2, secondsAnAttack: 1, secondsSafe: 0.3 };
// A stalled tab must not carry anyone through a wall.
const LONGEST_STEP_MS = 50;

class Game extends Phaser.Scene {
  preload() {
    if (this.cache.json.has("levels")) return; // Or each door would wait for the network.
    this.load.image("world", "assets/world.png");
    this.load.atlas("props", "assets/world_props.png", "assets/world_props.json");
    this.load.atlas("ui", "assets/world_ui/ui.png", "assets/world_ui/ui.json");
    this.load.bitmapFont("font", "assets/world_ui/font.png", "assets/world_ui/font.xml");
    this.load.json("levels", "assets/world_levels.json").once("filecomplete-json-levels", (key, type, { levels }) => {
      for (const name in levels) this.load.tilemapTiledJSON(name, `assets/${encodeURIComponent(name)}.tmj`);
    });
  }

  // The scene starts anew for each level, and is given what the player brings along.
  create({ name = FIRST_LEVEL, from, figure, health, bag = [], taken = [] }) {
    addAnimations(this, "props");
    Object.assign(this, { name, bag, taken, level: new Level(this, name) });
    this.level.objects.forEach((object, number) => taken.includes(`${name} ${number}`) && object.destroy());
    this.monsters = this.all("monster").map((sprite) => new Actor(this.level, sprite, MONSTER));
    this.addHero(from, figure, health);
    this.hud = new Hud(this);
    this.keys = this.input.keyboard.addKeys("LEFT,RIGHT,UP,DOWN,X");

    const { widthInPixels, heightInPixels } = this.level.map;
    const [width, height] = [Math.max(widthInPixels, this.scale.width), Math.max(heightInPixels, this.scale.height)];
    this.cameras.main.setBounds((widthInPixels - width) / 2, (heightInPixels - height) / 2, width, height);
    this.cameras.main.startFollow(this.hero.sprite, true);
  }

  // It arrives at the door that leads back; or else at the level's own player, or at any door.
  addHero(from, figure, health) {
    const [start] = this.all("player");
    const back = this.all("door").find((door) => door.properties.to === from);
    const { x, y } = back ?? start ?? this.all("door")[0];
    const sprite = start ?? Object.assign(this.add.sprite(x, y, "props").setName(figure), { properties: {} });
    this.hero = new Actor(this.level, sprite, HERO);
    this.hero.health = health ?? this.hero.health;
    [[0, 0], ...Object.values(FACINGS)].some(([right, down]) => this.hero.standAt(x + 16 * right, y + 16 * down));
    this.hero.play("idle");
    this.hasLeftDoor = false;
  }

  all(kind) {
    return this.level.objects.filter((object) => object.active && object.kind === kind);
  }

  touched(kind, reach) {
    return this.all(kind).find((object) => this.hero.gapTo(object).length() <= reach);
  }

  update(time, delta) {
    const { hero, keys } = this;
    const seconds = Math.min(delta, LONGEST_STEP_MS) / 1000;
    const way = new Phaser.Math.Vector2(keys.RIGHT.isDown - keys.LEFT.isDown, keys.DOWN.isDown - keys.UP.isDown);
    hero.update(seconds, way, keys.X.isDown, this.monsters);
    for (const monster of this.monsters) {
      const gap = monster.gapTo(hero.sprite);
      monster.update(seconds, gap.length() < 5 ? gap : Phaser.Math.Vector2.ZERO, gap.length() <= 1, [hero]);
      if (monster.isGone) monster.sprite.destroy();
    }
    this.monsters = this.monsters.filter((monster) => !monster.isGone);
    if (this.touched("item", 0.9)) this.take(this.touched("item", 0.9));
    this.level.playTiles(time);
    this.hud.show(hero, this.bag, this.touched("villager", 1.7));

    this.hasLeftDoor ||= !this.touched("door", 1.3);
    const to = this.hasLeftDoor && this.touched("door", 0.9)?.properties.to;
    const { name: from, bag, taken } = this;
    if (hero.isGone) this.scene.restart({});
    else if (this.cache.tilemap.has(to)) {
      this.scene.restart({ name: to, from, figure: hero.sprite.name, health: hero.health, bag, taken });
    }
  }

  take(item) {
    const { heals } = item.properties;
    if (heals) this.hero.health = Math.min(this.hero.health + heals, this.hero.fullHealth);
    else this.bag.push(item.frame.name);
    this.taken.push(`${this.name} ${this.level.objects.indexOf(item)}`);
    item.destroy();
  }
}

window.game = new Phaser.Game({ width: 400, height: 224, zoom: 3, pixelArt: true, backgroundColor: "#1b1626", scene: Game });
