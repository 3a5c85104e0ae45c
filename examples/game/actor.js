const FACINGS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
// The corners of its feet, from where it stands.
const FEET = [[-4, -6], [4, -6], [-4, -2], [4, -2]];

// The player or a monster. Health is in half hearts, speeds are in cells a second, and times in seconds.
class Actor {
  facing = "down";
  action = "idle";
  timeInAction = 0;
  timeSinceHurt = Infinity;

  constructor(level, sprite, usual) {
    Object.assign(this, { level, sprite, ...usual });
    this.fullHealth = this.health = sprite.properties.health ?? usual.health;
    this.speed = sprite.properties.speed ?? usual.speed;
  }

  // `way` is where it wants to go, and `foes` are those that its blow may land on.
  update(seconds, way, strikes, foes) {
    const before = this.timeInAction;
    this.timeInAction += seconds;
    this.timeSinceHurt += seconds;
    this.sprite.alpha = this.timeSinceHurt < 0.8 && this.timeSinceHurt % 0.16 < 0.08 ? 0.4 : 1;
    if (this.health <= 0 || (this.action === "hurt" && this.timeInAction < 0.25)) {
      if (this.timeInAction < 0.15) this.walk(this.ahead().negate(), seconds);
    } else if (this.action === "attack" && this.timeInAction < this.secondsAnAttack) {
      if (before < 0.2 && this.timeInAction >= 0.2) this.strike(foes);
    } else {
      if (way.length()) this.turnTo(way);
      if (!strikes) this.walk(way, seconds);
      this.play(strikes ? "attack" : way.length() ? "walk" : "idle");
    }
  }

  get isGone() {
    return this.health <= 0 && this.timeInAction > 0.9;
  }

  ahead() {
    return new Phaser.Math.Vector2(...FACINGS[this.facing]);
  }

  gapTo({ x, y }) {
    return new Phaser.Math.Vector2(x, y).subtract(this.sprite).scale(1 / this.level.map.tileWidth);
  }

  turnTo(way) {
    this.facing = Object.keys(FACINGS)[Math.round(way.angle() / (Math.PI / 2)) % 4];
  }

  // One axis at a time, so that it slides along a wall.
  walk(way, seconds) {
    const step = way.clone().setLength(this.speed * this.level.map.tileWidth * seconds);
    if (step.x) this.standAt(this.sprite.x + step.x, this.sprite.y);
    if (step.y) this.standAt(this.sprite.x, this.sprite.y + step.y);
  }

  standAt(x, y) {
    const isFree = !FEET.some(([right, down]) => this.level.isSolidAt(x + right, y + down));
    if (isFree) this.sprite.setPosition(x, y).setDepth(y);
    return isFree;
  }

  strike(foes) {
    for (const foe of foes) {
      const gap = this.gapTo(foe.sprite);
      if (gap.length() <= this.reach && gap.dot(this.ahead()) > -0.3) foe.hurt(this.ahead());
    }
  }

  hurt(blow) {
    if (this.health <= 0 || this.timeSinceHurt < this.secondsSafe) return;
    this.health -= 1;
    this.timeSinceHurt = 0;
    this.turnTo(blow.negate());
    this.play(this.health > 0 ? "hurt" : "die");
  }

  // A figure that lacks the action goes on with what it was showing.
  play(action) {
    const key = `${figureOf(this.sprite)}_${action}_${this.facing}`;
    if (this.sprite.scene.anims.exists(key)) this.sprite.play(key, action !== "attack");
    this.action = action;
    this.timeInAction = 0;
  }
}

// A figure's animations are named figure_action_facing.
function figureOf(sprite) {
  return sprite.name.replace(/_[a-z]+_(right|down|left|up)$/, "");
}
