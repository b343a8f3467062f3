const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export class LinearRegression {
  line?: { slope: number; meanX: number; meanY: number };

  fit(xs: number[], ys: number[]): void {
    const [meanX, meanY] = [sum(xs) / xs.length, sum(ys) / ys.length];
    const slope = sum(xs.map((x, i) => (x - meanX) * (ys[i] - meanY))) / sum(xs.map((x) => (x - meanX) ** 2));
    this.line = { slope, meanX, meanY };
  }

  predict(x: number): number {
    if (!this.line) throw new Error('Call fit first');
    return this.line.meanY + this.line.slope * (x - this.line.meanX);
  }
}
