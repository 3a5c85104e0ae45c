// island.txt gives the ground at each corner of the map's tiles.
const GROUNDS = { "~": "water", ".": "sand", '"': "grass", "#": "dirt", "=": "farmland" };
const LIES_ON = { sand: "water", grass: "sand", dirt: "grass", farmland: "grass" };
const TILE = 16;

// The corners are NE, SE, SW, NW, which count 1, 2, 4 and 8 in a mask.
function tileName(corners) {
  const top = corners.find((ground) => !corners.some((other) => LIES_ON[other] === ground));
  const mask = corners.reduce((sum, ground, bit) => sum + ((ground === top) << bit), 0);
  return top in LIES_ON ? `${top}-${LIES_ON[top]}_m${mask}` : top;
}

class Island extends Phaser.Scene {
  preload() {
    this.load.atlas("world", "assets/world.png", "assets/world.json");
    this.load.atlas("beacon", "assets/beacon.png", "assets/beacon.json");
    this.load.text("island", "island.txt");
  }

  create() {
    this.createAnimations("world");
    this.createAnimations("beacon");
    const dice = new Phaser.Math.RandomDataGenerator(["island"]);
    const rows = this.cache.text.get("island").trim().split(/\r?\n/);
    for (let y = 0; y < rows.length - 1; y++) {
      for (let x = 0; x < rows[y].length - 1; x++) {
        const corners = [rows[y][x + 1], rows[y + 1][x + 1], rows[y + 1][x], rows[y][x]].map((mark) => GROUNDS[mark]);
        const name = dice.pick(this.variantsOf(tileName(corners)));
        const tile = this.add.sprite(x * TILE, y * TILE, "world").setOrigin(0);
        this.anims.exists(name) ? tile.play(name) : tile.setFrame(name);
      }
    }
    this.add.sprite(9 * TILE, 7.4 * TILE, "beacon").play("beacon");
  }

  createAnimations(key) {
    const { animations, meta } = this.textures.get(key).customData;
    for (const [name, frames] of Object.entries(animations)) {
      this.anims.create({ key: name, frames: frames.map((frame) => ({ key, frame })), frameRate: meta.fps[name], repeat: -1 });
    }
  }

  variantsOf(name) {
    const exists = (variant) => this.anims.exists(variant) || this.textures.get("world").has(variant);
    const variants = [name];
    while (exists(`${name}_v${variants.length}`)) variants.push(`${name}_v${variants.length}`);
    return variants;
  }
}

window.game = new Phaser.Game({ width: 32 * TILE, height: 16 * TILE, zoom: 2, pixelArt: true, scene: Island });
