const PIXELS_A_SECOND = 72;
// A stalled tab must not carry the hero through a wall.
const LONGEST_STEP_MS = 50;
// The corners of the hero's feet, from where it stands.
const FEET = [[-4, -4], [4, -4], [-4, -1], [4, -1]];

class Island extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON("level", "assets/level.tmj");
    this.load.image("world", "assets/world.png");
    this.load.atlas("props", "assets/world_props.png", "assets/world_props.json");
  }

  create() {
    const { tilesets, layers } = this.cache.tilemap.get("level").data;
    this.tileData = new Map(tilesets.flatMap((set) => set.tiles.map((tile) => [set.firstgid + tile.id, tile])));
    this.obstacles = [];
    this.addAnimations();
    this.addGround();
    const props = layers.find((layer) => layer.name === "props").objects.map((object) => this.addProp(object));
    this.hero = props.find((prop) => prop.name === "hero");
    this.keys = this.input.keyboard.createCursorKeys();
  }

  addAnimations() {
    const { animations, meta } = this.textures.get("props").customData;
    for (const [key, names] of Object.entries(animations)) {
      const frames = names.map((frame) => ({ key: "props", frame }));
      this.anims.create({ key, frames, frameRate: meta.fps[key], repeat: -1 });
    }
  }

  addGround() {
    const map = this.make.tilemap({ key: "level" });
    this.tileset = map.addTilesetImage("world");
    const ground = map.createLayer("ground", this.tileset);
    ground.forEachTile((tile) => this.addObstacles(tile.index, tile.pixelX, tile.pixelY));
    const framesOf = (tile) => this.tileData.get(tile.index)?.animation;
    this.movingTiles = ground.filterTiles(framesOf).map((tile) => [tile, framesOf(tile)]);
  }

  // Tiled places an object by its bottom left, and the atlas gives a sprite its anchor as its origin.
  addProp({ name, gid, x, y, height }) {
    const moves = this.anims.exists(name);
    const prop = this.add.sprite(0, 0, "props", moves ? `${name}_0` : name).setName(name);
    prop.setPosition(x + prop.displayOriginX, y - height + prop.displayOriginY).setDepth(prop.y);
    this.addObstacles(gid, x, y - height);
    return moves ? prop.play(name) : prop;
  }

  addObstacles(gid, left, top) {
    for (const { x, y, width, height, polygon } of this.tileData.get(gid)?.objectgroup?.objects ?? []) {
      this.obstacles.push(
        polygon
          ? new Phaser.Geom.Polygon(polygon.map((point) => [left + x + point.x, top + y + point.y]))
          : new Phaser.Geom.Rectangle(left + x, top + y, width, height),
      );
    }
  }

  update(time, delta) {
    // Phaser loads a map's tile animations, and doesn't play them.
    for (const [tile, frames] of this.movingTiles) {
      const frame = frames[Math.floor(time / frames[0].duration) % frames.length];
      tile.index = this.tileset.firstgid + frame.tileid;
    }
    const { left, right, up, down } = this.keys;
    const step = new Phaser.Math.Vector2(right.isDown - left.isDown, down.isDown - up.isDown);
    step.setLength((PIXELS_A_SECOND * Math.min(delta, LONGEST_STEP_MS)) / 1000);
    // One axis at a time, so that the hero slides along a wall.
    this.walkTo(this.hero.x + step.x, this.hero.y);
    this.walkTo(this.hero.x, this.hero.y + step.y);
  }

  walkTo(x, y) {
    const blocks = (shape) => FEET.some(([right, down]) => shape.contains(x + right, y + down));
    if (!this.obstacles.some(blocks)) this.hero.setPosition(x, y).setDepth(y);
  }
}

window.game = new Phaser.Game({ width: 512, height: 256, zoom: 2, pixelArt: true, scene: Island });
