/** Where to push the stick, on the world's axes. A length of 1 is a jog. */
export class Stick {
  east: number = 0;
  north: number = 0;
  run: boolean = false;

  release(): void {
    this.east = 0;
    this.north = 0;
    this.run = false;
  }

  isPushed(): boolean {
    return this.east !== 0 || this.north !== 0;
  }
}
