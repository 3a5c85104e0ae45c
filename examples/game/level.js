// What pxbake bakes, as Phaser shows it. There is nothing of this game in here.

function addAnimations(scene, atlas) {
  const { animations, meta } = scene.textures.get(atlas).customData;
  for (const [key, names] of Object.entries(animations).filter(([key]) => !scene.anims.exists(key))) {
    const frames = names.map((frame) => ({ key: atlas, frame }));
    scene.anims.create({ key, frames, frameRate: meta.fps[key], repeat: meta.loop?.[key] === false ? 0 : -1 });
  }
}

class Level {
  obstacles = [];
  movingTiles = [];

  constructor(scene, key) {
    const { tilesets, layers } = scene.cache.tilemap.get(key).data;
    this.scene = scene;
    this.map = scene.make.tilemap({ key });
    this.tileset = this.map.addTilesetImage("world");
    this.tiles = new Map(tilesets.flatMap((set) => set.tiles.map((tile) => [set.firstgid + tile.id, tile])));
    for (const { name } of this.map.layers) this.addGround(name);
    // Each has its class as `kind`, and its `properties`.
    this.objects = layers.flatMap((layer) => layer.objects ?? []).map((object) => this.addObject(object));
  }

  addGround(name) {
    this.map.createLayer(name, this.tileset).forEachTile((tile) => {
      const frames = this.tiles.get(tile.index)?.animation;
      if (frames) this.movingTiles.push([tile, frames]);
      this.addObstacles(tile.index, tile.pixelX, tile.pixelY);
    });
  }

  // Tiled places a picture by its bottom left, and the atlas gives a sprite its foot as its origin.
  addObject({ type, gid, x, y, height, properties = [] }) {
    const { type: name, animation, properties: shared = [] } = this.tiles.get(gid) ?? {};
    const frame = this.scene.anims.get(name)?.frames[0].textureFrame ?? name;
    const object = gid ? this.scene.add.sprite(0, 0, "props", frame).setName(name) : this.scene.add.zone(x, y, 1, 1);
    if (gid) object.setPosition(x + object.displayOriginX, y - height + object.displayOriginY);
    if (animation) object.play(name);
    if (type !== "player" && type !== "monster") this.addObstacles(gid, x, y - height);
    object.kind = type;
    object.properties = Object.fromEntries([...shared, ...properties].map(({ name, value }) => [name, value]));
    return object.setDepth(object.y);
  }

  addObstacles(gid, left, top) {
    for (const { x, y, width, height, polygon } of this.tiles.get(gid)?.objectgroup?.objects ?? []) {
      this.obstacles.push(
        polygon
          ? new Phaser.Geom.Polygon(polygon.map((point) => [left + x + point.x, top + y + point.y]))
          : new Phaser.Geom.Rectangle(left + x, top + y, width, height),
      );
    }
  }

  isSolidAt(x, y) {
    const isInside = x >= 0 && y >= 0 && x < this.map.widthInPixels && y < this.map.heightInPixels;
    return !isInside || this.obstacles.some((shape) => shape.contains(x, y));
  }

  // Phaser loads a map's tile animations, and doesn't play them.
  playTiles(time) {
    for (const [tile, frames] of this.movingTiles) {
      tile.index = this.tileset.firstgid + frames[Math.floor(time / frames[0].duration) % frames.length].tileid;
    }
  }
}
