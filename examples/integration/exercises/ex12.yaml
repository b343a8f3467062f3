# yaml-language-server: $schema=../../../docs/spec.schema.json
title: A model that remembers

lesson: |
  A model is fitted once and asked many times, so it keeps what it has learnt. The least-squares line passes through
  the mean of the points, and its slope is the sum of `dx·dy` over the sum of `dx²`, where `dx` and `dy` are measured
  from that mean.

task: |
  Write the class `LinearRegression`. `fit(xs, ys)` finds the least-squares line, and forgets any earlier one.
  `predict(x)` returns the line's height at `x`. Before any fit, it throws an error whose message contains `fit`.

exports: [LinearRegression]
params: { xs: "number[]", ys: "number[]", x: number }
returns: number
run: |
  const model = new LinearRegression();
  model.fit(xs, ys);
  return model.predict(x);

starter: |
  export class LinearRegression {
    fit(xs: number[], ys: number[]): void {
      throw new Error('Not written yet');
    }

    predict(x: number): number {
      throw new Error('Not written yet');
    }
  }

cases:
  - args: { xs: [1, 2, 3], ys: [3, 5, 7], x: 4 }
    expect: 9
  - name: before any fit
    run: return new LinearRegression().predict(1);
    throws: fit
  - name: two models
    run: |
      const [first, second] = [new LinearRegression(), new LinearRegression()];
      first.fit([0, 1], [0, 1]);
      second.fit([0, 1], [5, 0]);
      return first.predict(2);
    expect: 2

hints:
  - Keep the slope and the intercept in fields, such as `this.slope`. Before a fit, let them be undefined.

mistakes:
  shared-line: All your models share one line, so fitting one changes the others. Keep it in `this`, not in a variable outside the class.
