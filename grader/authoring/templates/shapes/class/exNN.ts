export class RunningMean {
  values: number[] = [];

  add(value: number): void {
    this.values.push(value);
  }

  mean(): number {
    if (this.values.length === 0) throw new Error('empty');
    return this.values.reduce((total, value) => total + value, 0) / this.values.length;
  }
}
