# Model-written and model-labelled, with sight of the tasks alone. See docs/measurements.md.
course: least-squares
answers:
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
          let y_vals: number[] = []
          for (let x in xs) { «for-in gives the indices, not the values»
              y_vals.push(m * Number(x) + b) «x is an index here»
          }
          return y_vals
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[]
      {
          var result = new Array(xs.length);
          for (var i = 0; i < xs.length; i++)
          {
              var y = m * xs[i] + b;
          } «the store belongs before this brace»
          result[i] = y; «stored only after the loop has ended»
          return result;
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
        const line = (slope: number, icpt: number, x: number) => slope * x + icpt; «parameter order differs from the call»
        return xs.map((x) => line(x, m, b)); «m is passed as the intercept and b as x»
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
        // start at the intercept and go up by the slope
        const out: number[] = [];
        let y = b; «running height assumes x is 1, 2, 3...»
        for (const x of xs) {
          y += m; «x is never used»
          out.push(y); «pushes the running height, not m*x+b»
        }
        return out;
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
        const predictedValues: number[] = [];
        for (let position = 0; position < xs.length; position++) {
          const currentX = xs[position];
          const currentY = m * currentX + b;
          // console.log(currentX, currentY);
          predictedValues.concat([currentY]); «concat result is thrown away»
        }
        return predictedValues;
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
        let r:number[]=[]
        let i=0
        while(i<xs.length){
          i++ «incremented before use»
          let t=xs[i]+b «reads the next x, and b is added before multiplying»
          r.push(m*t) «m multiplies b too»
        }
        return r
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
      	let res: any = [];
      	xs.forEach(function (x) {
      		res.unshift(x * m + b); «unshift reverses the order»
      	});
      	return res; «returned back to front»
      }
  - exercise: ex01
    code: |
      export function predict(xs: number[], m: number, b: number): number[] {
        let r=xs.slice()
        let i=r.length
        while(i--){r[i]*=m;r[i]+=b}
        return r
      }
  - exercise: ex02
    code: |
      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
          let err_list: number[] = []
          for (const [x, y] of zip(xs, ys)) { «zip does not exist»
              let y_hat = m * x + b
              err_list.append(y - y_hat) «append is Python; push»
          }
          return err_list
      }
  - exercise: ex02
    code: |
      export function errors(xs: number[], ys: number[], m: number, b: number): number[]
      {
          var result: number[] = [];
          for (var i = 0; i < xs.length; i++)
          {
              for (var j = 0; j < ys.length; j++) «pairs every x with every y»
              {
                  var p = m * xs[i] + b;
                  result.push(ys[j] - p); «should be ys[i], once for each point»
              }
          }
          return result;
      }
  - exercise: ex02
    code: |
      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
        const preds = xs.map((x) => m * x + b);
        const diffs = ys.map((y, i) => { «the braced callback returns nothing»
          y - preds[i]; «no return»
        });
        return diffs as any;
      }
  - exercise: ex02
    code: |
      import { predict } from "./ex01";

      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
        // reuse last exercise
        const predicted = predict(ys, m, b); «predicts from ys instead of xs»
        const out: number[] = [];
        for (let i = 0; i < ys.length; i++) {
          out.push(ys[i] - predicted[i]);
        }
        return out;
      }
    files:
      ex01.ts: |
        export function predict(xs: number[], m: number, b: number): number[] {
          // y for every x
          const out: number[] = [];
          for (const x of xs) out.push(m * x + b);
          return out;
        }
  - exercise: ex02
    code: |
      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
        const allErrors: number[] = [];
        for (let position = 0; position < xs.length; position++) {
          const actualValue = ys[position];
          const predictedValue = m * xs[position] + b;
          if (actualValue > predictedValue) { «needless split by sign»
            allErrors.push(actualValue - predictedValue);
          } else {
            allErrors.push(predictedValue - actualValue); «points below the line lose their sign»
          }
        }
        return allErrors;
      }
  - exercise: ex02
    code: |
      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
        let e:number[]=[]
        let i=0
        while(i<xs.length-1){ «stops one point early»
          let d=ys[i]
          d-=m*xs[i]
          d+=b «b must be subtracted»
          e[i++]=d
        }
        return e
      }
  - exercise: ex02
    code: |
      function lineAt(x: any, m: any, b: any) {
      	return m * x + b;
      }

      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
      	let res: any = [];
      	xs.forEach(function (x) { «needs the index»
      		let actual = ys[x - 1]; «uses the x value as a position»
      		res.push(actual - lineAt(x, m, b));
      	});
      	return res;
      }
  - exercise: ex02
    code: |
      export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
      	let res: any = [];
      	for (let k in xs) {
      		res[k] = ys[k] - b - xs[k] * m;
      	}
      	// return res.map(Math.abs);
      	return res;
      }
  - exercise: ex03
    code: |
      export function mse(xs: number[], ys: number[], m: number, b: number): number {
          let total_sq = 0
          let n = xs.length
          for (let i = 0; i < n; i++) {
              let err = ys[i] - (m * xs[i] + b)
              total_sq += err ** 2
          }
          return total_sq // n «Python division is a comment here, so nothing is divided»
      }
  - exercise: ex03
    code: |
      export function mse(xs: number[], ys: number[], m: number, b: number): number
      {
          var sum = 0;
          var count = 1; «count starts at 1»
          for (var i = 0; i < xs.length; i++)
          {
              var e = ys[i] - (m * xs[i] + b);
              sum = sum + Math.pow(e, 2);
              count++;
          }
          return sum / count; «divides by n + 1»
      }
  - exercise: ex03
    code: |
      export function mse(xs: number[], ys: number[], m: number, b: number): number {
        const errs = xs.map((x, i) => ys[i] - (m * x + b));
        const total = errs.reduce((acc, e) => acc + e * e); «no initial value: the first error is not squared»
        return total / errs.length;
      }
  - exercise: ex03
    code: |
      import { errors } from "./ex02";

      export function mse(xs: number[], ys: number[], m: number, b: number): number {
        const es = errors(xs, ys, m, b);
        // add them up
        let total = 0;
        for (const e of es) {
          total += e; «errors are added unsquared»
        }
        // square and mean
        const squared = total * total; «squares the sum»
        return squared / es.length;
      }
    files:
      ex02.ts: |
        export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
          const out: number[] = [];
          for (let i = 0; i < xs.length; i++) {
            out.push(ys[i] - (m * xs[i] + b));
          }
          return out;
        }
  - exercise: ex03
    code: |
      export function mse(xs: number[], ys: number[], m: number, b: number): number {
        const squaredErrors: number[] = [];
        for (let position = 0; position < xs.length; position++) {
          const predictedValue = m * xs[position] + b;
          const difference = ys[position] - predictedValue;
          squaredErrors.push(difference * difference);
        }
        console.log(squaredErrors);
        let meanOfSquares = 0; «never computed from the squares»
        // TODO «the sum and the division belong here»
        return meanOfSquares; «always 0»
      }
  - exercise: ex03
    code: |
      export function mse(xs: number[], ys: number[], m: number, b: number): number {
        let s=0,i=0
        while(i<xs.length){
          let d=ys[i]-(m*xs[i]+b)
          s=+d*d «=+ instead of +=»
          i++
        }
        return s/(i-1) «divides by n - 1»
      }
  - exercise: ex03
    code: |
      function average(list: any) {
      	let t = 0;
      	list.forEach(function (v: any) {
      		t += v;
      		t /= list.length; «divides on every pass»
      	});
      	return t; «the one division belongs here»
      }

      export function mse(xs: number[], ys: number[], m: number, b: number): number {
      	let sq: any = [];
      	xs.forEach(function (x, k) {
      		sq.push((ys[k] - m * x - b) ** 2);
      	});
      	return average(sq);
      }
  - exercise: ex03
    code: |
      export function mse(xs: number[], ys: number[], m: number, b: number): number {
        return xs
          .map((x, i) => m * x + b - ys[i])
          .reduce((avg, e, k) => avg + (e * e - avg) / (k + 1), 0);
      }
  - exercise: ex04
    code: |
      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
          let mse_list: number[] = []
          for (let line of lines) {
              let total = 0
              for (let i = 0; i < xs.length; i++) {
                  total += (ys[i] - (line["m"] * xs[i] + line["b"])) ** 2
              }
              mse_list.push(total / xs.length)
          }
          let min_val = Math.min(mse_list) «Math.min of an array needs a spread»
          return mse_list.indexOf(min_val)
      }
  - exercise: ex04
    code: |
      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number
      {
          var best = 0;
          var lowest = Number.MAX_VALUE;
          for (var i = 0; i < lines.length; i++) «i is shared with the inner loop»
          {
              var m = lines[i].m;
              var b = lines[i].b;
              var sum = 0;
              for (var i = 0; i < xs.length; i++) «var i clobbers the outer counter»
              {
                  sum += Math.pow(ys[i] - (m * xs[i] + b), 2);
              }
              if (sum / xs.length < lowest)
              {
                  lowest = sum / xs.length;
                  best = i; «i is now the number of points»
              }
          }
          return best;
      }
  - exercise: ex04
    code: |
      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
        const scores = lines.map(({ m, b }) => xs.reduce((s, x, i) => s + (ys[i] - m * x - b) ** 2, 0) / xs.length);
        const sorted = scores.sort((p, q) => p - q); «sorts scores itself»
        const lowest = sorted[0];
        return scores.indexOf(lowest); «searches the sorted array, always 0»
      }
  - exercise: ex04
    code: |
      import { mse } from "./ex03";

      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
        // first line is the one to beat
        let bestIndex = 0;
        let bestScore = mse(xs, ys, lines[0].m, lines[0].b);
        for (let i = 1; i < lines.length; i++) {
          const score = mse(xs, ys, lines[i].m, lines[i].b);
          if (score < bestScore) { «bestScore is not updated in this branch»
            bestIndex = i; «bestScore = score belongs here»
          }
        }
        return bestIndex;
      }
    files:
      ex03.ts: |
        export function mse(xs: number[], ys: number[], m: number, b: number): number {
          let total = 0;
          for (let i = 0; i < xs.length; i++) {
            total += (ys[i] - (m * xs[i] + b)) ** 2;
          }
          return total / xs.length;
        }
  - exercise: ex04
    code: |
      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
        let smallestError = Infinity;
        let winningLine = 0;
        let runningTotal = 0; «not reset for each line»
        for (let lineNumber = 0; lineNumber < lines.length; lineNumber++) { «the reset belongs here»
          const currentLine = lines[lineNumber];
          for (let position = 0; position < xs.length; position++) {
            const difference = ys[position] - (currentLine.m * xs[position] + currentLine.b);
            runningTotal += difference * difference; «keeps the earlier lines' total»
          }
          const meanError = runningTotal / xs.length;
          if (meanError < smallestError) {
            smallestError = meanError;
            winningLine = lineNumber + 1; «counts from 1»
          }
        }
        return winningLine;
      }
  - exercise: ex04
    code: |
      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
        let n=xs.length
        let g=(ys[n-1]-ys[0])/(xs[n-1]-xs[0]) «slope of the end points instead of the MSE»
        let k=0,i=1
        while(i<lines.length){
          if(Math.abs(lines[i].m-g)<Math.abs(lines[k].m-g)) k=i «compares slopes, not errors»
          i++
        }
        return k
      }
  - exercise: ex04
    code: |
      function score(xs: any, ys: any, l: any) {
      	let t = 0;
      	xs.forEach(function (x: any, k: any) {
      		t += (ys[k] - (l.m * x + l.b)) ** 2;
      	});
      	return t / xs.length;
      }

      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
      	let low = Infinity;
      	let res: any = 0;
      	for (let k in lines) { «for-in keys are strings»
      		if (score(xs, ys, lines[k]) < low) {
      			low = score(xs, ys, lines[k]);
      			res = k; «stores a string»
      		}
      	}
      	return res; «returns a string»
      }
  - exercise: ex04
    code: |
      export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
          let pairs: number[][] = []
          for (let [idx, line] of lines.entries()) {
              let neg_total = 0
              for (let [i, x] of xs.entries()) neg_total -= (ys[i] - line["m"] * x - line["b"]) ** 2
              pairs.push([neg_total, idx])
          }
          pairs.sort((p, q) => p[0] - q[0])
          return pairs[pairs.length - 1][1]
      }
  - exercise: ex05
    code: |
      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
          let n = xs.length
          let sum_ex = 0
          let sum_e = 0
          for (let i = 0; i < n; i++) {
              let err = ys[i] - (m * xs[i] + b)
              sum_ex += err * xs[i]
              sum_e += err
          }
          let dm = -2 * sum_ex / n
          let db = -2 * sum_e / n
          return (dm, db) «a Python tuple; the comma operator returns only db»
      }
  - exercise: ex05
    code: |
      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number }
      {
          var a = 0;
          var c = 0;
          var e = 0;
          for (var i = 0; i < xs.length; i++)
          {
              e = ys[i] - (m * xs[i] + b);
              a += e * xs[i];
          } «the loop closes before c is added to»
          c += e; «outside the loop: only the last error»
          return { dm: -2 * a / xs.length, db: -2 * c / xs.length };
      }
  - exercise: ex05
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);

      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
        const errs = xs.map((x, i) => ys[i] - (m * x + b));
        const k = -2 / xs.length;
        const dm = k * sum(errs) * sum(xs); «product of sums instead of sum of products»
        const db = k * sum(errs);
        return { dm, db };
      }
  - exercise: ex05
    code: |
      import { mse } from "./ex03";

      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
        // how much the MSE rises when m or b grows
        const here = mse(xs, ys, m, b); «differences of the MSE in place of the formula»
        const dm = mse(xs, ys, m + 1, b) - here; «a one-sided difference is not the derivative»
        const db = mse(xs, ys, m, b + 1) - here; «a one-sided difference is not the derivative»
        return { dm, db };
      }
    files:
      ex03.ts: |
        export function mse(xs: number[], ys: number[], m: number, b: number): number {
          let total = 0;
          for (let i = 0; i < xs.length; i++) {
            total += (ys[i] - (m * xs[i] + b)) ** 2;
          }
          return total / xs.length;
        }
  - exercise: ex05
    code: |
      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
        const numberOfPoints = xs.length;
        let slopeTotal = 0;
        let interceptTotal = 0;
        for (let position = 0; position < numberOfPoints; position++) {
          const predictedValue = m * xs[position] + b;
          const difference = predictedValue - ys[position]; «predicted minus actual flips the sign»
          slopeTotal += difference * xs[position];
          interceptTotal += difference * b; «should not be multiplied by b»
        }
        return {
          dm: (-2 * slopeTotal) / numberOfPoints, «with this difference the factor would be +2»
          db: (-2 * interceptTotal) / numberOfPoints, «with this difference the factor would be +2»
        };
      }
  - exercise: ex05
    code: |
      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
        let p=0,q=0,i=0,n=xs.length
        while(i<n){
          let e=ys[i]-m*xs[i]+b «missing brackets: b is added»
          p+=e*xs[i]
          q+=e
          i++
        }
        return {dm:-2*p/n,db:-2*q/n}
      }
  - exercise: ex05
    code: |
      function err(x: any, y: any, m: any, b: any) {
      	return y - (m * x + b);
      }

      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
      	let res: any = { dm: 0 }; «db is never set to 0»
      	xs.forEach(function (x, k) {
      		res.dm += err(x, ys[k], m, b) * x;
      		res.db += err(x, ys[k], m, b); «adds to undefined»
      	});
      	res.dm *= -2 / xs.length;
      	res.db *= -2 / xs.length;
      	return res;
      }
  - exercise: ex05
    code: |
      export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number }
      {
          var sx = 0, sy = 0, sxx = 0, sxy = 0;
          for (var i = 0; i < xs.length; i++)
          {
              sx += xs[i]; sy += ys[i];
              sxx += xs[i] * xs[i]; sxy += xs[i] * ys[i];
          }
          var result = { db: 2 * (m * sx + b * i - sy) / i, dm: 2 * (m * sxx + b * sx - sxy) / i };
          return result;
      }
  - exercise: ex06
    code: |
      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
          let n = xs.length
          let dm = 0
          let db = 0
          for (let i = 0; i < n; i++) {
              let err = ys[i] - (m * xs[i] + b)
              dm += -2 * err * xs[i] / n
              db += -2 * err / n
          }
          new_m = m - rate * dm «assigned without let»
          new_b = b - rate * db «assigned without let»
          return {"m": new_m, "b": new_b}
      }
  - exercise: ex06
    code: |
      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number }
      {
          var n = xs.length;
          var sum = 0;
          for (var i = 0; i < n; i++)
          {
              sum += (ys[i] - (m * xs[i] + b)) * xs[i];
          }
          var dm = -2 * sum / n; «sum must be reset after this»
          for (var j = 0; j < n; j++) «sum is not reset before this loop»
          {
              sum += ys[j] - (m * xs[j] + b); «adds on top of the dm sum»
          }
          var db = -2 * sum / n; «uses both sums together»
          return { m: m - rate * dm, b: b - rate * db };
      }
  - exercise: ex06
    code: |
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
        const errs = () => xs.map((x, i) => ys[i] - (m * x + b)); «recomputed after m has changed»
        m -= rate * -2 * mean(errs().map((e, i) => e * xs[i])); «m changes before db is found»
        b -= rate * -2 * mean(errs()); «uses the new m»
        return { m, b };
      }
  - exercise: ex06
    code: |
      import { gradient } from "./ex05";

      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
        // slope of the bowl
        const g = gradient(xs, ys, b, m); «m and b swapped»
        // go downhill
        const newM = m - rate * g.dm;
        const newB = b - rate * g.dm; «dm instead of db»
        return { m: newM, b: newB };
      }
    files:
      ex05.ts: |
        export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
          let sx = 0;
          let s = 0;
          for (let i = 0; i < xs.length; i++) {
            const e = ys[i] - (m * xs[i] + b);
            sx += e * xs[i];
            s += e;
          }
          return { dm: (-2 * sx) / xs.length, db: (-2 * s) / xs.length };
        }
  - exercise: ex06
    code: |
      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
        let slopeTotal = 0;
        let interceptTotal = 0;
        for (let position = 0; position < xs.length; position++) {
          const difference = ys[position] - (m * xs[position] + b);
          slopeTotal += difference * xs[position];
          interceptTotal += difference;
        }
        const slopeDerivative = (-2 * slopeTotal) / xs.length;
        const interceptDerivative = (-2 * interceptTotal) / xs.length;
        const updatedSlope = m - rate * slopeDerivative;
        const updatedIntercept = b - rate * interceptDerivative;
        console.log("new line", updatedSlope, updatedIntercept);
        return { m, b }; «returns the old values»
      }
  - exercise: ex06
    code: |
      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
        let i=0,n=xs.length
        while(i<n){
          let e=ys[i]-(m*xs[i]+b) «error from a line that has already moved»
          m+=rate*2*e*xs[i]/n «updates after each point»
          b+=rate*2*e/n «updates after each point»
          i++
        }
        return {m,b}
      }
  - exercise: ex06
    code: |
      function move(old: any, d: any, rate: any) {
      	return (old - d) * rate; «rate multiplies the old value too»
      }

      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
      	let dm = 0, db = 0;
      	xs.forEach(function (x, k) {
      		let e = ys[k] - (m * x + b);
      		dm -= 2 * e * x / xs.length;
      		db -= 2 * e / xs.length;
      	});
      	return { m: move(m, dm, rate), b: move(b, db, rate) };
      }
  - exercise: ex06
    code: |
      export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
        const answer = { m: m, b: b };
        const sharePerPoint = (rate + rate) / xs.length;
        for (let position = xs.length; position > 0; position--) {
          const difference = ys[position - 1] - m * xs[position - 1] - b;
          answer.m = answer.m + sharePerPoint * difference * xs[position - 1];
          answer.b = answer.b + sharePerPoint * difference;
          // console.log(answer);
        }
        return answer;
      }
  - exercise: ex07
    code: |
      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
          let m = 0
          let b = 0
          let n = xs.length
          for (let s = 0; s < steps; s++) {
              let dm = 0
              let db = 0
              for (let i = 0; i < n; i++) {
                  let err = ys[i] - (m * xs[i] + b)
                  dm += -2 * err * xs[i] / n
                  db += -2 * err / n
              }
              m, b = m - rate * dm, b - rate * db «Python tuple assignment»
          }
          return {"m": m, "b": b}
      }
  - exercise: ex07
    code: |
      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number }
      {
          var m = 0, b = 0;
          var done = 0;
          do «do-while makes one step even when steps is 0»
          {
              var a = 0, c = 0;
              for (var i = 0; i < xs.length; i++)
              {
                  var e = ys[i] - (m * xs[i] + b);
                  a += e * xs[i];
                  c += e;
              }
              m = m - rate * (-2 * a / xs.length);
              b = b - rate * (-2 * c / xs.length);
              done++;
          }
          while (done < steps); «tested only after the first step»
          return { m: m, b: b };
      }
  - exercise: ex07
    code: |
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
        const next = ({ m, b }: { m: number; b: number }) => {
          const errs = xs.map((x, i) => ys[i] - (m * x + b));
          return {
            m: m + 2 * rate * mean(errs.map((e, i) => e * xs[i])),
            b: b + 2 * rate * mean(errs),
          };
        };
        return Array(steps).reduce((line) => next(line), { m: 0, b: 0 }); «reduce skips the holes of Array(steps)»
      }
  - exercise: ex07
    code: |
      import { step } from "./ex06";

      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
        // start flat
        let m = 0;
        let b = 0;
        let line = { m, b };
        for (let i = 0; i < steps; i++) {
          // one step
          line = step(xs, ys, m, b, rate); «always steps from 0, 0; m and b are never updated»
        }
        return line;
      }
    files:
      ex05.ts: |
        export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
          let sx = 0;
          let s = 0;
          for (let i = 0; i < xs.length; i++) {
            const e = ys[i] - (m * xs[i] + b);
            sx += e * xs[i];
            s += e;
          }
          return { dm: (-2 * sx) / xs.length, db: (-2 * s) / xs.length };
        }
      ex06.ts: |
        import { gradient } from "./ex05";

        export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
          const g = gradient(xs, ys, m, b);
          return { m: m - rate * g.dm, b: b - rate * g.db };
        }
  - exercise: ex07
    code: |
      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
        let currentSlope = 0;
        let currentIntercept = 0;
        let slopeTotal = 0; «not reset for each step»
        let interceptTotal = 0; «not reset for each step»
        for (let stepNumber = 1; stepNumber < steps; stepNumber++) { «one step too few; the resets belong here»
          for (let position = 0; position < xs.length; position++) {
            const difference = ys[position] - (currentSlope * xs[position] + currentIntercept);
            slopeTotal += difference * xs[position]; «carries over earlier steps»
            interceptTotal += difference; «carries over earlier steps»
          }
          currentSlope -= (rate * -2 * slopeTotal) / xs.length;
          currentIntercept -= (rate * -2 * interceptTotal) / xs.length;
        }
        return { m: currentSlope, b: currentIntercept };
      }
  - exercise: ex07
    code: |
      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
        let m=0,b=0,n=xs.length,i=0 «i is set to 0 only once»
        while(steps-->0){
          let p=0,q=0 «i=0 belongs here»
          while(i<n){ «never entered after the first step»
            let e=ys[i]-m*xs[i]-b
            p+=e*xs[i];q+=e
            i++
          }
          m+=rate*2*p/n
          b+=rate*2*q/n
        }
        return {m,b}
      }
  - exercise: ex07
    code: |
      let line: any = { m: 0, b: 0 }; «state outside the function survives between calls»

      function oneStep(xs: any, ys: any, rate: any) {
      	let dm = 0, db = 0;
      	xs.forEach(function (x: any, k: any) {
      		let e = ys[k] - (line.m * x + line.b);
      		dm += -2 * e * x / xs.length;
      		db += -2 * e; «not divided by n»
      	});
      	line = { m: line.m - rate * dm, b: line.b - rate * db }; «db is n times too large here»
      }

      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } { «line must be reset here»
      	for (let s = 0; s < steps; s++) { «starts from the previous call's line»
      		oneStep(xs, ys, rate);
      	}
      	return line;
      }
  - exercise: ex07
    code: |
      import { gradient } from "./ex05";

      export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
        // keep every line so I can look at them
        const history = [{ m: 0, b: 0 }];
        while (history.length <= steps) {
          const last = history[history.length - 1];
          const g = gradient(xs, ys, last.m, last.b);
          history.push({ m: last.m - g.dm * rate, b: last.b - g.db * rate });
        }
        return history[steps];
      }
    files:
      ex05.ts: |
        export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
          let sx = 0;
          let s = 0;
          for (let i = 0; i < xs.length; i++) {
            const e = ys[i] - (m * xs[i] + b);
            sx += e * xs[i];
            s += e;
          }
          return { dm: (-2 * sx) / xs.length, db: (-2 * s) / xs.length };
        }
  - exercise: ex08
    code: |
      import * as fs from "fs"

      let all_lines = fs.readFileSync(0, "utf8").trim().split("\n")
      let [rate, steps] = all_lines[0].split(" ").map(Number)
      let pts = all_lines.slice(1).map(l => l.split(" ").map(Number))
      let n = pts.length
      let m = 0
      let b = 0
      for (let s = 1; s <= steps; s++) {
          let dm = 0
          let db = 0
          for (let [x, y] of pts) {
              let err = y - (m * x + b)
              dm += -2 * err * x / n
              db += -2 * err / n
          }
          m -= rate * dm
          b -= rate * db
          if (s in [1, 3, 100, steps]) { «in tests the indices, not the values»
              console.log("step", s, "m =", m.toFixed(3), "b =", b.toFixed(3))
          }
      }
  - exercise: ex08
    code: |
      import { readFileSync } from "fs";

      var lines = readFileSync(0, "utf8").split("\n"); «the final newline leaves an empty line»
      var first = lines[0].split(" ");
      var rate = parseFloat(first[0]);
      var steps = parseInt(first[1]);
      var xs: number[] = [];
      var ys: number[] = [];
      for (var i = 1; i < lines.length; i++) «includes the empty last line»
      {
          var parts = lines[i].split(" "); «an empty line is not skipped»
          xs.push(parseFloat(parts[0])); «NaN for the empty line»
          ys.push(parseFloat(parts[1])); «NaN for the empty line»
      }
      var m = 0, b = 0;
      for (var s = 1; s <= steps; s++)
      {
          var a = 0, c = 0;
          for (var j = 0; j < xs.length; j++)
          {
              var e = ys[j] - (m * xs[j] + b);
              a += e * xs[j];
              c += e;
          }
          m += rate * 2 * a / xs.length;
          b += rate * 2 * c / xs.length;
          if (s == 1 || s == 3 || s == 100 || s == steps)
          {
              console.log("step " + s + " m = " + m.toFixed(3) + " b = " + b.toFixed(3));
          }
      }
  - exercise: ex08
    code: |
      import { readFileSync } from "node:fs";

      const [[rate, steps], ...pts] = readFileSync(0, "utf8").trim().split("\n").map((l) => l.trim().split(/\s+/).map(Number));
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      const trail = [{ m: 0, b: 0 }];
      for (let k = 0; k < steps; k++) {
        const { m, b } = trail[k];
        trail.push({
          m: m + 2 * rate * mean(pts.map(([x, y]) => (y - m * x - b) * x)),
          b: b + 2 * rate * mean(pts.map(([x, y]) => y - m * x - b)),
        });
      }

      [...new Set([1, 3, 100, steps])]
        .filter((k) => k <= steps)
        .sort() «sorts as strings: 1, 100, 2000, 3»
        .forEach((k) => console.log(`step ${k} m = ${trail[k].m.toFixed(3)} b = ${trail[k].b.toFixed(3)}`));
  - exercise: ex08
    code: |
      import { readFileSync } from "fs";
      import { step } from "./ex06";

      // read input
      const rows = readFileSync(0, "utf8").trim().split("\n").map((r) => r.split(" ").map(Number));
      const rate = rows[0][0];
      const steps = rows[0][1];
      const xs = rows.slice(1).map((r) => r[0]);
      const ys = rows.slice(1).map((r) => r[1]);

      function show(i: number, line: { m: number; b: number }) {
        line.m = Math.round(line.m * 1000) / 1000; «rounds the value that is calculated with»
        line.b = Math.round(line.b * 1000) / 1000; «rounds the value that is calculated with»
        console.log(`step ${i} m = ${line.m} b = ${line.b}`);
      }

      // descend
      let line = { m: 0, b: 0 };
      for (let i = 1; i <= steps; i++) {
        line = step(xs, ys, line.m, line.b, rate);
        if (i === 1 || i === 3 || i === 100) show(i, line); «does not exclude the last step, and passes the live line»
      }
      show(steps, line); «printed twice when steps is 1, 3 or 100»
    files:
      ex05.ts: |
        export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
          let sx = 0;
          let s = 0;
          for (let i = 0; i < xs.length; i++) {
            const e = ys[i] - (m * xs[i] + b);
            sx += e * xs[i];
            s += e;
          }
          return { dm: (-2 * sx) / xs.length, db: (-2 * s) / xs.length };
        }
      ex06.ts: |
        import { gradient } from "./ex05";

        export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
          const g = gradient(xs, ys, m, b);
          return { m: m - rate * g.dm, b: b - rate * g.db };
        }
  - exercise: ex08
    code: |
      const learningRate = 0.05; «hard-coded, not read from the input»
      const numberOfSteps = 2000; «hard-coded, not read from the input»
      const hoursStudied = [1, 2, 3, 4]; «hard-coded, not read from the input»
      const quizScores = [3, 4, 6, 7]; «hard-coded, not read from the input»

      let currentSlope = 0;
      let currentIntercept = 0;
      for (let stepNumber = 1; stepNumber <= numberOfSteps; stepNumber++) {
        let slopeTotal = 0;
        let interceptTotal = 0;
        for (let position = 0; position < hoursStudied.length; position++) {
          const difference = quizScores[position] - (currentSlope * hoursStudied[position] + currentIntercept);
          slopeTotal += difference * hoursStudied[position];
          interceptTotal += difference;
        }
        currentSlope += (learningRate * 2 * slopeTotal) / hoursStudied.length;
        currentIntercept += (learningRate * 2 * interceptTotal) / hoursStudied.length;
        if ([1, 3, 100, numberOfSteps].includes(stepNumber)) {
          console.log(`step ${stepNumber} m = ${currentSlope.toFixed(3)} b = ${currentIntercept.toFixed(3)}`);
        }
      }
  - exercise: ex08
    code: |
      import {readFileSync} from "fs"
      let t=readFileSync(0,"utf8").trim().split(/\s+/).map(Number)
      let r=t[0],N=t[1],n=t.length/2 «n counts the first line as a point»
      let m=0,b=0,s=0
      while(s<N){
        let p=0,q=0,i=2
        while(i<t.length){
          let e=t[i+1]-m*t[i]-b
          p+=e*t[i];q+=e
          i+=2
        }
        m+=2*r*p/n;b+=2*r*q/n «divides by one too many»
        s++
        if(s==1||s==3||s==100||s==N) console.log("step "+s+" m = "+m.toFixed(3)+" b = "+b.toFixed(3))
      }
  - exercise: ex08
    code: |
      import { readFileSync } from "fs";

      function show(s: any, m: any, b: any) {
      	console.log("step " + s + " m = " + m.toPrecision(3) + " b = " + b.toPrecision(3)); «three digits, not three decimals»
      }

      let rows: any = readFileSync(0, "utf8").trim().split("\n");
      let head = rows.shift().split(" ");
      let m = 0, b = 0;
      for (let s = 1; s <= head[1]; s++) {
      	let dm = 0, db = 0;
      	rows.forEach(function (r: any) {
      		let p = r.split(" ");
      		let e = p[1] - (m * p[0] + b);
      		dm += -2 * e * p[0] / rows.length;
      		db += -2 * e / rows.length;
      	});
      	m -= head[0] * dm;
      	b -= head[0] * db;
      	if (s === 1 || s === 3 || s === 100 || s === head[1]) { «head[1] is a string, so the last step is never shown»
      		show(s, m, b);
      	}
      }
  - exercise: ex08
    code: |
      import {readFileSync} from "fs"
      let t=readFileSync(0,"utf8").trim().split(/\s+/).map(Number)
      let r=t.shift()!,N=t.shift()!
      let m=0,b=0,s=0,o=""
      while(s++<N){
        let p=0,q=0,i=t.length
        while(i){
          let y=t[--i],x=t[--i]
          p+=(y-m*x-b)*x;q+=y-m*x-b
        }
        m+=4*r*p/t.length;b+=4*r*q/t.length
        switch(s){case 1:case 3:case 100:case N:o+="STEP "+s+" M = "+m.toFixed(3)+" B = "+b.toFixed(3)+"\n"}
      }
      process.stdout.write(o)
  - exercise: ex09
    code: |
      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          let n = xs.length
          let x_bar = xs.reduce((a, c) => a + c, 0) / n
          let y_bar = ys.reduce((a, c) => a + c, 0) / n
          let s_xy = 0
          let s_xx = 0
          for (let i = 0; i < n; i++) {
              s_xy += (xs[i] - x_bar) * (ys[i] - y_bar)
              s_xx += (xs[i] - x_bar) ** 2
          }
          try { «expects Python's ZeroDivisionError; a test of s_xx belongs here»
              let m = s_xy / s_xx «dividing by 0 does not throw»
              return {"m": m, "b": y_bar - m * x_bar}
          } catch (e) { «never reached»
              throw new Error("all x are the same") «never reached»
          }
      }
  - exercise: ex09
    code: |
      export function fit(xs: number[], ys: number[]): { m: number; b: number }
      {
          int n = xs.length; «Java declaration»
          var mx = 0, my = 0;
          for (var i = 0; i < n; i++)
          {
              mx += xs[i];
              my += ys[i];
          }
          mx /= n;
          my /= n;
          var sxx = 0, sxy = 0;
          for (var i = 0; i < n; i++)
          {
              sxx += (xs[i] - mx) * (xs[i] - mx);
              sxy += (xs[i] - mx) * (ys[i] - my);
          }
          if (Math.max(...xs) == Math.min(...xs))
          {
              throw new Error("Illegal argument");
          }
          return { m: sxy / sxx, b: my - sxy / sxx * mx };
      }
  - exercise: ex09
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);
      const centre = (a: number[]) => a.map((v) => v - sum(a) / a.length);

      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
        if (new Set(xs).size < 2) throw new Error("no best line");
        xs = centre(xs); «overwrites xs, whose mean is needed for b»
        const dy = centre(ys);
        const m = sum(xs.map((x, i) => x * dy[i])) / sum(xs.map((x) => x * x));
        const b = sum(ys) / ys.length - (m * sum(xs)) / xs.length; «the mean of the centred xs is 0»
        return { m, b };
      }
  - exercise: ex09
    code: |
      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
        // check the xs
        for (let i = 1; i < xs.length; i++) { «a single point is never checked»
          if (xs[i] === xs[0]) { «true if any x repeats the first, not if all do»
            throw new Error("all x equal"); «thrown for one repeat»
          }
        }
        // means
        const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
        const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
        let sxy = 0;
        let sxx = 0;
        for (let i = 0; i < xs.length; i++) {
          sxy += (xs[i] - xm) * (ys[i] - ym);
          sxx += (xs[i] - xm) ** 2;
        }
        const m = sxy / sxx; «a test for sxx of 0 belongs here»
        return { m, b: ym - m * xm };
      }
  - exercise: ex09
    code: |
      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
        let totalOfX = 0;
        let totalOfY = 0;
        for (let position = 0; position < xs.length; position++) {
          totalOfX += xs[position];
          totalOfY += ys[position];
        }
        const meanOfX = totalOfX / xs.length;
        const meanOfY = totalOfY / ys.length;
        let topSum = 0;
        let bottomSum = 0;
        for (let position = 0; position < xs.length; position++) {
          topSum += (xs[position] - meanOfX) * (ys[position] - meanOfY);
          bottomSum += (xs[position] - meanOfX) ** 2;
        }
        if (bottomSum < 1e-20) {
          console.error("Error: all the x values are equal"); «prints instead of throwing»
        }
        const slope = topSum / bottomSum;
        const intercept = meanOfY - slope * totalOfX; «the total instead of the mean»
        return { m: slope, b: intercept };
      }
  - exercise: ex09
    code: |
      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
        let n=xs.length,X=0,Y=0,i=0
        while(i<n){X+=xs[i];Y+=ys[i];i++}
        X/=n;Y/=n
        let u=0,v=0
        while(i-->0){
          u+=(xs[i]-X)*(ys[i]-Y)
          v+=(xs[i]-X)^2 «^ is XOR»
        }
        if(xs.every(x=>x==xs[0])) throw Error("same x")
        let m=u/v
        return {m,b:Y-m*X}
      }
  - exercise: ex09
    code: |
      function average(list: any) {
      	let t = 0;
      	list.forEach(function (v: any) { t += v; });
      	return t / list.length;
      }

      function S(p: any, q: any) {
      	let t = 0;
      	for (let k in p) {
      		t += (p[k] - average(p)) * (q[k] - average(q));
      	}
      	return t;
      }

      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
      	if (Math.min(...xs) == Math.max(...xs)) throw new Error("bad data");
      	let m = S(xs, ys) / S(ys, ys); «divides by Syy»
      	return { m: m, b: average(ys) - m * average(xs) };
      }
  - exercise: ex09
    code: |
      export function fit(xs: number[], ys: number[]): { m: number; b: number } {
        const pairs = xs.flatMap((x, i) => xs.slice(0, i).map((x2, j) => [x - x2, ys[i] - ys[j]]));
        const bottom = pairs.reduce((s, [dx]) => s + dx * dx, 0);
        if (!bottom) throw new RangeError("vertical");
        const m = pairs.reduce((s, [dx, dy]) => s + dx * dy, 0) / bottom;
        return { m, b: ys.reduce((s, y, i) => s + y - m * xs[i], 0) / ys.length };
      }
  - exercise: ex10
    code: |
      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
          const sum = (lst: number[]) => lst.reduce((a, c) => a + c, 0)
          let n = xs.length
          let sum_x = sum(xs)
          let sum_y = sum(ys)
          let sum_xx = sum([x * x for x in xs]) «Python list comprehension»
          let sum_xy = sum(xs.map((x, i) => x * ys[i]))
          let slope = (n * sum_xy - sum_x * sum_y) / (n * sum_xx - sum_x ** 2)
          let icpt = (sum_y - slope * sum_x) / n
          return {"matrix": [[n, sum_x], [sum_x, sum_xx]], "rhs": [sum_y, sum_xy], "solution": [icpt, slope]}
      }
  - exercise: ex10
    code: |
      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] }
      {
          var A = [[xs.length, 0], [0, 0]];
          var r = [0, 0];
          for (var i = 0; i < xs.length; i++)
          {
              A[0][1] += xs[i];
              A[1][0] += xs[i];
              A[1][1] += xs[i] * xs[i];
              r[0] += ys[i];
              r[1] += xs[i] * ys[i];
          }
          var f = A[1][0] / A[0][0];
          A[1][0] = 0; «overwrites the matrix that is returned»
          A[1][1] -= f * A[0][1]; «overwrites the matrix that is returned»
          r[1] -= f * r[0]; «overwrites the rhs that is returned»
          var slope = r[1] / A[1][1];
          var intercept = (r[0] - A[0][1] * slope) / A[0][0];
          return { matrix: A, rhs: r, solution: [intercept, slope] }; «returns the eliminated system»
      }
  - exercise: ex10
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);
      const det = ([[a, b], [c, d]]: number[][]) => a * d - b * c;

      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
        const n = xs.length;
        const sx = sum(xs);
        const sxx = sum(xs.map((x) => x * x));
        const matrix = [[n, sx], [sx, sxx]];
        const rhs = [sum(ys), sum(xs.map((x, i) => x * ys[i]))];
        const solution = [
          det([[rhs[0], sx], [rhs[1], sxx]]) / det(matrix),
          det([[rhs[0], n], [rhs[1], sx]]) / det(matrix), «columns swapped, so the slope has the wrong sign»
        ];
        return { matrix, rhs, solution };
      }
  - exercise: ex10
    code: |
      import { fit } from "./ex09";

      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
        // the sums
        let sx = 0, sy = 0, sxy = 0;
        for (let i = 0; i < xs.length; i++) {
          sx += xs[i];
          sy += ys[i];
          sxy += xs[i] * ys[i];
        }
        const sx2 = sx * sx; «square of the sum, not sum of squares»
        // same line as ex09
        const line = fit(xs, ys);
        return {
          matrix: [[xs.length, sx], [sx, sx2]],
          rhs: [sy, sxy],
          solution: Object.values(line), «gives slope first»
        };
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex10
    code: |
      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
        const numberOfPoints = xs.length;
        let totalOfX = 0;
        let totalOfY = 0;
        let totalOfXSquared = 0;
        let totalOfXY = 0;
        for (let position = 0; position < numberOfPoints; position++) {
          totalOfX += xs[position];
          totalOfY += ys[position];
          totalOfXSquared += xs[position] ** 2;
          totalOfXY += xs[position] * ys[position];
        }
        const intercept = totalOfY / numberOfPoints; «ignores the slope term of the first equation»
        const slope = totalOfXY / totalOfXSquared; «ignores the intercept term of the second equation»
        return {
          matrix: [[numberOfPoints, totalOfX], [totalOfX, totalOfXSquared]],
          rhs: [totalOfY, totalOfXY],
          solution: [intercept, slope],
        };
      }
  - exercise: ex10
    code: |
      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
        let n=0,a=0,c=0,p=0,q=0
        while(n<xs.length){
          a+=xs[n];c+=xs[n]*xs[n]
          p+=ys[n];q+=xs[n]*ys[n]
          n++
        }
        let s=(n*q-a*p)/(n*c-a*a)
        let t=p-s*a/n «missing brackets round p-s*a»
        return {matrix:[[n,a],[a,c]],rhs:[p,q],solution:[t,s]}
      }
  - exercise: ex10
    code: |
      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
      	let mat: any = Array(2).fill([0, 0]); «both rows are the same array»
      	let rhs: any = [0, 0];
      	xs.forEach(function (x, k) {
      		mat[0][0] += 1;
      		mat[0][1] += x;
      		mat[1][0] += x;
      		mat[1][1] += x * x;
      		rhs[0] += ys[k];
      		rhs[1] += x * ys[k];
      	});
      	let d = mat[0][0] * mat[1][1] - mat[0][1] * mat[1][0];
      	let b1 = (rhs[0] * mat[1][1] - mat[0][1] * rhs[1]) / d;
      	let b2 = (mat[0][0] * rhs[1] - mat[1][0] * rhs[0]) / d;
      	return { matrix: mat, rhs: rhs, solution: [b1, b2] };
      }
  - exercise: ex10
    code: |
      export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
      	function S(p: any, q: any) {
      		let t = 0;
      		for (let k in xs) t += xs[k] ** p * ys[k] ** q;
      		return t;
      	}
      	let res: any = {};
      	res.solution = [];
      	res.solution[1] = (S(1, 1) - S(1, 0) * S(0, 1) / S(0, 0)) / (S(2, 0) - S(1, 0) ** 2 / S(0, 0));
      	res.solution[0] = (S(0, 1) - S(1, 0) * res.solution[1]) / S(0, 0);
      	res.rhs = [S(0, 1), S(1, 1)];
      	res.matrix = [[S(0, 0), S(1, 0)], [S(1, 0), S(2, 0)]];
      	return res;
      }
  - exercise: ex11
    code: |
      import { fit } from "./ex09"

      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
          let line = fit(xs, ys)
          let fitted = xs.map(x => line["m"] * x + line["b"])
          let residuals: any = ys - fitted «NumPy-style array subtraction»
          let sse = 0
          for (let i = 0; i < xs.length; i++) {
              sse += residuals[i] ** 2
          }
          return {"fitted": fitted, "residuals": residuals, "sse": sse}
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex11
    code: |
      import { fit } from "./ex09";

      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number }
      {
          var line = fit(xs, ys);
          var fitted: number[] = new Array(xs.length);
          var residuals = fitted; «the same array as fitted»
          var sse = 0;
          for (var i = 0; i < xs.length; i++)
          {
              fitted[i] = line.m * xs[i] + line.b;
              residuals[i] = ys[i] - fitted[i]; «overwrites fitted[i]»
              sse += residuals[i] * residuals[i];
          }
          return { fitted: fitted, residuals: residuals, sse: sse };
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex11
    code: |
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
        const [mx, my] = [mean(xs), mean(ys)];
        const m = mean(xs.map((x, i) => (x - mx) * (ys[i] - my))) / mean(xs.map((x) => (x - mx) ** 2));
        const fitted = xs.map((x) => my + m * x); «uses the mean of y as the intercept»
        const residuals = fitted.map((f, i) => ys[i] - f);
        const sse = mean(residuals.map((r) => r * r)); «mean instead of sum»
        return { fitted, residuals, sse };
      }
  - exercise: ex11
    code: |
      import { predict } from "./ex01";
      import { errors } from "./ex02";
      import { mse } from "./ex03";
      import { fit } from "./ex09";

      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
        // everything is done already
        const { m, b } = fit(xs, ys);
        const fitted = predict(xs, m, b);
        const residuals = errors(xs, fitted, m, b); «passes fitted instead of ys»
        const sse = mse(xs, ys, m, b) * xs.length;
        return { fitted, residuals, sse };
      }
    files:
      ex01.ts: |
        export function predict(xs: number[], m: number, b: number): number[] {
          // y for every x
          const out: number[] = [];
          for (const x of xs) out.push(m * x + b);
          return out;
        }
      ex02.ts: |
        export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
          const out: number[] = [];
          for (let i = 0; i < xs.length; i++) {
            out.push(ys[i] - (m * xs[i] + b));
          }
          return out;
        }
      ex03.ts: |
        export function mse(xs: number[], ys: number[], m: number, b: number): number {
          let total = 0;
          for (let i = 0; i < xs.length; i++) {
            total += (ys[i] - (m * xs[i] + b)) ** 2;
          }
          return total / xs.length;
        }
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex11
    code: |
      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
        // from ex09
        const slope = 1.4; «the example's slope, not fitted to the data»
        const intercept = 1.5; «the example's intercept, not fitted to the data»
        const fittedValues: number[] = [];
        const residualValues: number[] = [];
        let sumOfSquares = 0;
        for (let position = 0; position < xs.length; position++) {
          const predictedValue = slope * xs[position] + intercept;
          fittedValues.push(predictedValue);
          residualValues.push(ys[position] - predictedValue);
          sumOfSquares += (ys[position] - predictedValue) ** 2;
        }
        return { fitted: fittedValues, residuals: residualValues, sse: sumOfSquares };
      }
  - exercise: ex11
    code: |
      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
        let n=xs.length,X=0,Y=0,u=0,v=0,i=0
        while(i<n){X+=xs[i]/n;Y+=ys[i]/n;i++}
        i=1 «the first point is left out of the sums»
        while(i<n){u+=(xs[i]-X)*(ys[i]-Y);v+=(xs[i]-X)**2;i++} «starts from the second point»
        let m=u/v,b=Y-m*X
        let f:number[]=[],r:number[]=[],s=0
        i=0
        while(i<n){
          f[i]=m*xs[i]+b
          r[i]=ys[i]-f[i]
          s+=r[i]**2
          i++
        }
        return {fitted:f,residuals:r,sse:s}
      }
  - exercise: ex11
    code: |
      import { fit } from "./ex09";

      function tidy(v: any) {
      	return Math.round(v * 10) / 10; «rounds the results»
      }

      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
      	let l = fit(xs, ys);
      	let res: any = { fitted: [], residuals: [], sse: 0 };
      	xs.forEach(function (x, k) {
      		let f = l.m * x + l.b;
      		res.fitted.push(tidy(f)); «rounded to one decimal»
      		res.residuals.push(tidy(ys[k] - f)); «rounded to one decimal»
      		res.sse += (ys[k] - f) ** 2;
      	});
      	return res;
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex11
    code: |
      import { errors } from "./ex02";
      import { mse } from "./ex03";
      import { fit } from "./ex09";

      export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
        const { b, m } = fit(xs, ys);
        const residuals = errors(xs, ys, m, b);
        // work backwards to get the fitted ones
        const fitted = [...ys];
        for (let i = 0; i < ys.length; i++) fitted[i] -= residuals[i];
        return { sse: ys.length * mse(xs, ys, m, b), residuals, fitted };
      }
    files:
      ex02.ts: |
        export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
          const out: number[] = [];
          for (let i = 0; i < xs.length; i++) {
            out.push(ys[i] - (m * xs[i] + b));
          }
          return out;
        }
      ex03.ts: |
        export function mse(xs: number[], ys: number[], m: number, b: number): number {
          let total = 0;
          for (let i = 0; i < xs.length; i++) {
            total += (ys[i] - (m * xs[i] + b)) ** 2;
          }
          return total / xs.length;
        }
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex12
    code: |
      import { fit } from "./ex09"

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
          let old_m = fit(xs, ys)["m"]
          let new_ys = ys.slice(0, index) + [newY] + ys.slice(index + 1) «+ joins arrays into a string»
          let new_m = fit(xs, new_ys)["m"]
          return new_m - old_m
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex12
    code: |
      function slope(xs: number[], ys: number[]): number
      {
          var n = xs.length, sx = 0, sy = 0, sxx = 0, sxy = 0;
          for (var i = 0; i < n; i++)
          {
              sx += xs[i];
              sy += ys[i];
              sxx += xs[i] * xs[i];
              sxy += xs[i] * ys[i];
          }
          return (n * sxy - sx * sy) / (n * sxx - sx * sx);
      }

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number
      {
          var copy: number[] = [];
          for (var i = 0; i < ys.length; i++)
          {
              if (xs[i] == index) «compares the x value with the index»
                  copy[i] = newY;
              else
                  copy[i] = ys[i];
          }
          return slope(xs, copy) - slope(xs, ys);
      }
  - exercise: ex12
    code: |
      import { fit } from "./ex09";

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
        const changed = [...ys].fill(newY, index); «fills from index to the end»
        const [after, before] = [ys, changed].map((v) => fit(xs, v).m); «before and after are swapped»
        return after - before; «comes out as old minus new»
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex12
    code: |
      import { fit } from "./ex09";

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
        // old line
        const before = fit(xs, ys);
        // swap the point
        const ys2 = ys.slice();
        ys2.splice(index, 0, newY); «inserts instead of replacing»
        // new line
        const after = fit(xs, ys2);
        return after.m - before.m;
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex12
    code: |
      import { fit } from "./ex09";

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
        const originalScores = ys; «not a copy»
        const correctedScores = ys; «not a copy»
        correctedScores[index] = newY; «changes the original before it is fitted»
        const originalSlope = fit(xs, originalScores).m; «fitted after the change»
        const correctedSlope = fit(xs, correctedScores).m;
        console.log(originalSlope, correctedSlope);
        return correctedSlope - originalSlope;
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex12
    code: |
      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
        let X=0,i=0
        while(i<xs.length) X+=xs[i++]
        X/=xs.length
        let dy=newY-ys[index]
        let dx=xs[index]-X
        //seesaw
        return dy/dx «rise over run of one point, not the least-squares change dy*dx/Sxx»
      }
  - exercise: ex12
    code: |
      function average(list: any) {
      	let t = 0;
      	list.forEach(function (v: any) { t += v; });
      	return t / list.length;
      }

      function getSlope(xs: any, ys: any) {
      	let top = 0, bot = 0;
      	xs.forEach(function (x: any, k: any) {
      		top += (x - average(xs)) * (ys[k] - average(ys));
      		bot = (x - average(xs)) ** 2; «= instead of +=»
      	});
      	return top / bot;
      }

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
      	let other = JSON.parse(JSON.stringify(ys));
      	other[index] = newY;
      	return Math.abs(getSlope(xs, other) - getSlope(xs, ys)); «the sign is dropped»
      }
  - exercise: ex12
    code: |
      import { fit } from "./ex09"

      export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
          let delta_list = new Array(ys.length).fill(0)
          delta_list[index] = newY - ys[index]
          // old_m = fit(xs, ys)["m"]
          return fit(xs, delta_list)["m"]
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex13
    code: |
      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
          let size = degree + 1
          let aug: number[][] = []
          for (let i = 0; i < size; i++) {
              let row: number[] = []
              for (let j = 0; j < size; j++) {
                  row.push(xs.reduce((t, x) => t + x ** (i + j), 0))
              }
              row.push(xs.reduce((t, x, k) => t + x ** i * ys[k], 0))
              aug.push(row)
          }
          for (let c = 0; c < size; c++) {
              for (let r = 0; r < size; r++) {
                  if (r == c) continue
                  let factor = aug[r][c] / aug[c][c]
                  aug[r] = aug[r].map((v, j) => v - factor * aug[c][j])
              }
          }
          let coef_list: number[] = []
          for (let i = 0; i < size; i++) {
              coef_list.push(aug[i][-1] / aug[i][i]) «index -1 is undefined»
          }
          return coef_list.reverse()
      }
  - exercise: ex13
    code: |
      export function polyfit(xs: number[], ys: number[], degree: number): number[]
      {
          var n = degree + 1;
          var A: number[][] = [];
          var r: number[] = [];
          for (var i = 0; i < n; i++)
          {
              A[i] = [];
              r[i] = 0;
              for (var j = 0; j < n; j++)
              {
                  A[i][j] = 0;
                  for (var k = 0; k < xs.length; k++) A[i][j] += Math.pow(xs[k], i + j);
              }
              for (var k = 0; k < xs.length; k++) r[i] += Math.pow(xs[k], i) * ys[k];
          }
          for (var p = 0; p < n; p++)
          {
              for (var i = p + 1; i < n; i++)
              {
                  r[i] -= A[i][p] / A[p][p] * r[p];
                  for (var j = p; j < n; j++) «starts at p, zeroing the multiplier first; it should be saved before the loop»
                  {
                      A[i][j] -= A[i][p] / A[p][p] * A[p][j]; «A[i][p] is 0 after the first pass»
                  }
              }
          }
          var c: number[] = [];
          for (var i = n - 1; i >= 0; i--)
          {
              var s = r[i];
              for (var j = i + 1; j < n; j++) s -= A[i][j] * c[j];
              c[i] = s / A[i][i];
          }
          return c.reverse();
      }
  - exercise: ex13
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);
      const range = (n: number) => [...Array(n).keys()];

      const det = (M: number[][]): number =>
        M.length === 1
          ? M[0][0]
          : sum(M[0].map((v, j) => v * det(M.slice(1).map((row) => row.filter((_, k) => k !== j))))); «the alternating sign is missing»

      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
        const idx = range(degree + 1);
        const A = idx.map((i) => idx.map((j) => sum(xs.map((x) => x ** (i + j)))));
        const rhs = idx.map((i) => sum(xs.map((x, k) => x ** i * ys[k])));
        return idx
          .map((j) => det(A.map((row, i) => row.map((v, k) => (k === j ? rhs[i] : v)))) / det(A))
          .reverse();
      }
  - exercise: ex13
    code: |
      import { fit } from "./ex09";

      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
        // flat line
        if (degree === 0) {
          return [ys.reduce((a, c) => a + c, 0) / ys.length];
        }
        // straight line
        const { m, b } = fit(xs, ys); «only ever fits a line»
        const out = [m, b];
        // curves, ask in the lab «degrees 2 and 3 belong here»
        while (out.length < degree + 1) { «higher degrees are not fitted»
          out.unshift(0); «pads with zeros instead of solving»
        }
        return out; «a padded line for degrees 2 and 3»
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex13
    code: |
      function solveEquations(matrix: number[][], rightSide: number[]): number[] {
        const size = rightSide.length;
        for (let pivotRow = 0; pivotRow < size; pivotRow++) {
          for (let otherRow = 0; otherRow < size; otherRow++) {
            if (otherRow === pivotRow) continue;
            const multiplier = matrix[otherRow][pivotRow] / matrix[pivotRow][pivotRow];
            for (let column = 0; column < size; column++) {
              matrix[otherRow][column] -= multiplier * matrix[pivotRow][column];
            }
            rightSide[otherRow] -= multiplier * rightSide[pivotRow];
          }
        }
        return rightSide.map((value, row) => value / matrix[row][row]);
      }

      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
        const matrix: number[][] = [];
        const rightSide: number[] = [];
        for (let row = 0; row <= degree; row++) {
          matrix.push(new Array(degree + 1).fill(0));
          rightSide.push(0);
          for (let position = 0; position < xs.length; position++) {
            for (let column = 0; column <= degree; column++) {
              matrix[row][column] += xs[position] ** (row + column);
            }
            rightSide[row] += (xs[position] * ys[position]) ** row; «y is raised to the power too»
          }
        }
        const coefficients = solveEquations(matrix, rightSide); «lowest power first»
        // console.log(coefficients);
        return coefficients; «not reversed»
      }
  - exercise: ex13
    code: |
      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
        let d=degree+1,A:number[][]=[]
        for(let i=0;i<d;i++){
          A[i]=Array(d+1).fill(0)
          let k=xs.length
          while(k--){
            for(let j=0;j<d;j++) A[i][j]+=xs[k]**(i+j)
            A[i][d]+=xs[k]**i*ys[k]
          }
        }
        for(let p=0;p<d;p++)
          for(let i=p+1;i<d;i++){
            let f=A[i][p]/A[p][p]
            for(let j=0;j<=d;j++) A[i][j]-=f*A[p][j]
          }
        let c:number[]=[],i=d
        while(i--){
          let s=A[i][d]
          for(let j=i+1;j<d;j++) s-=A[i][j]*c[j] «c is in reverse order, so c[j] is the wrong item»
          c.push(s/A[i][i]) «pushed in reverse order but read by power»
        }
        return c
      }
  - exercise: ex13
    code: |
      function powerSum(xs: any, p: any, w: any) {
      	let t = 0;
      	xs.forEach(function (x: any, k: any) { t += x ** p * (w ? w[k] : 1); });
      	return t;
      }

      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
      	let rows: any = [];
      	for (let i = 0; i <= degree; i++) rows.push([]);
      	for (let i in rows) { «i is a string»
      		for (let j in rows) { «j is a string»
      			rows[i].push(powerSum(xs, i + j, null)); «i + j joins strings»
      		}
      		rows[i].push(powerSum(xs, i, ys));
      	}
      	rows.forEach(function (piv: any, p: any) {
      		let d = piv[p];
      		for (let j in piv) piv[j] /= d;
      		rows.forEach(function (r: any) {
      			if (r == piv) return;
      			let f = r[p];
      			for (let j in r) r[j] -= f * piv[j];
      		});
      	});
      	let res: any = [];
      	rows.forEach(function (r: any) { res.unshift(r[degree + 1]); });
      	return res;
      }
  - exercise: ex13
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);

      const solve = ([top, ...rest]: number[][]): number[] => {
        if (!top) return [];
        const tail = solve(rest.map((r) => r.map((v, j) => v - (r[0] / top[0]) * top[j]).slice(1)));
        return [(top[top.length - 1] - sum(tail.map((t, j) => t * top[j + 1]))) / top[0], ...tail];
      };

      export function polyfit(xs: number[], ys: number[], degree: number): number[] {
        const pows = [3, 2, 1, 0].filter((p) => p <= degree);
        return solve(pows.map((i) => [...pows.map((j) => sum(xs.map((x) => x ** (i + j)))), sum(xs.map((x, k) => x ** i * ys[k]))]));
      }
  - exercise: ex14
    code: |
      export function multipleRegression(rows: number[][], ys: number[]): number[] {
          let z_rows = rows.map(r => [1, ...r])
          let k = z_rows[0].length
          let aug: number[][] = []
          for (let j = 0; j < k; j++) {
              aug.push([0] * (k + 1)) «Python list repetition gives the number 0»
              for (let [i, z] of z_rows.entries()) {
                  for (let c = 0; c < k; c++) aug[j][c] += z[j] * z[c]
                  aug[j][k] += z[j] * ys[i]
              }
          }
          for (let c = 0; c < k; c++) {
              for (let r = 0; r < k; r++) {
                  if (r == c) continue
                  let factor = aug[r][c] / aug[c][c]
                  aug[r] = aug[r].map((v, j) => v - factor * aug[c][j])
              }
          }
          return aug.map((row, i) => row[k] / row[i])
      }
  - exercise: ex14
    code: |
      export function multipleRegression(rows: number[][], ys: number[]): number[]
      {
          var n = rows[0].length + 1;
          var A: number[][] = [];
          var r: number[] = [];
          for (var j = 0; j < n; j++)
          {
              A[j] = new Array(n).fill(0);
              r[j] = 0;
          }
          for (var i = 0; i < rows.length; i++)
          {
              var z = [1].concat(rows[i]);
              for (var j = 0; j < n; j++)
              {
                  for (var k = 0; k < n; k++)
                  {
                      A[j][k] += z[j] * z[k];
                      r[j] += z[j] * ys[i]; «inside the k loop, so added n times»
                  } «the r line belongs after this brace»
              }
          }
          for (var p = 0; p < n; p++)
          {
              for (var i = p + 1; i < n; i++)
              {
                  var f = A[i][p] / A[p][p];
                  for (var j = p; j < n; j++) A[i][j] -= f * A[p][j];
                  r[i] -= f * r[p];
              }
          }
          var c: number[] = new Array(n).fill(0);
          for (var i = n - 1; i > 0; i--) «never reaches the intercept»
          {
              var s = r[i];
              for (var j = i + 1; j < n; j++) s -= A[i][j] * c[j];
              c[i] = s / A[i][i];
          }
          return c;
      }
  - exercise: ex14
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);

      const solve = ([top, ...rest]: number[][]): number[] => {
        if (!top) return [];
        const tail = solve(rest.map((r) => r.map((v, j) => v - (r[0] / top[0]) * top[j]).slice(1)));
        return [(top[top.length - 1] - sum(tail.map((t, j) => t * top[j + 1]))) / top[0], ...tail];
      };

      export function multipleRegression(rows: number[][], ys: number[]): number[] {
        const zs = rows.map((r) => [...r, 1]); «the 1 goes last, so the intercept comes last»
        const idx = [...zs[0].keys()];
        const system = idx.map((j) => [
          ...idx.map((k) => sum(zs.map((z) => z[j] * z[k]))),
          sum(zs.map((z, i) => z[j] * ys[i])),
        ]);
        return solve(system); «the intercept is not moved to the front»
      }
  - exercise: ex14
    code: |
      import { fit } from "./ex09";

      export function multipleRegression(rows: number[][], ys: number[]): number[] {
        let left = ys.slice();
        const out = [0];
        // fit a column, then fit the next one to what is left
        for (let c = 0; c < rows[0].length; c++) { «one column at a time instead of all at once»
          const col = rows.map((r) => r[c]);
          const { m, b } = fit(col, left); «a separate line for each column»
          out[0] += b; «intercepts of separate fits»
          out.push(m); «slope of a separate fit»
          left = left.map((y, i) => y - m * col[i] - b); «one pass over the residuals is not a joint fit»
        }
        return out;
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex14
    code: |
      function solveEquations(matrix: number[][], rightSide: number[]): number[] {
        const size = rightSide.length;
        for (let pivotRow = 0; pivotRow < size; pivotRow++) {
          for (let otherRow = 0; otherRow < size; otherRow++) {
            if (otherRow === pivotRow) continue;
            const multiplier = matrix[otherRow][pivotRow] / matrix[pivotRow][pivotRow];
            for (let column = 0; column < size; column++) {
              matrix[otherRow][column] -= multiplier * matrix[pivotRow][column];
            }
            rightSide[otherRow] -= multiplier * rightSide[pivotRow];
          }
        }
        return rightSide.map((value, row) => value / matrix[row][row]);
      }

      export function multipleRegression(rows: number[][], ys: number[]): number[] {
        const numberOfUnknowns = rows[0].length + 1;
        const rowsWithOne = rows.map((row) => [1].concat(row));
        const matrix: number[][] = [];
        const rightSide: number[] = [];
        for (let first = 0; first < numberOfUnknowns; first++) {
          matrix.push(new Array(numberOfUnknowns).fill(0));
          rightSide.push(0);
          for (let position = 0; position < numberOfUnknowns; position++) { «must run over all the rows»
            const currentRow = rowsWithOne[position];
            for (let second = 0; second < numberOfUnknowns; second++) {
              matrix[first][second] += currentRow[first] * currentRow[second];
            }
            rightSide[first] += currentRow[first] * ys[position];
          }
        }
        return solveEquations(matrix, rightSide);
      }
  - exercise: ex14
    untrue: [factor-overwritten]
    code: |
      export function multipleRegression(rows: number[][], ys: number[]): number[] {
        let d=rows[0].length+1,A:number[][]=[]
        for(let j=0;j<d;j++) A[j]=Array(d+1).fill(0)
        let i=rows.length
        while(i--){
          let z=[1,...rows[i],ys[i]]
          for(let j=0;j<d;j++) for(let k=0;k<=d;k++) A[j][k]+=z[j]*z[k]
        }
        for(let p=0;p<d;p++){
          let v=A[p][p]
          for(let k=0;k<=d;k++) A[p][k]/=v
          for(let j=0;j<d;j++){
            if(j==p) break «break skips the rows below the pivot; continue»
            let f=A[j][p]
            for(let k=0;k<=d;k++) A[j][k]-=f*A[p][k]
          }
        }
        return A.map(r=>r[d])
      }
  - exercise: ex14
    code: |
      function gauss(eqs: any) {
      	eqs.forEach(function (piv: any, p: any) {
      		let d = piv[p];
      		for (let j in piv) piv[j] /= d;
      		eqs.forEach(function (r: any) {
      			if (r == piv) return;
      			let f = r[p];
      			for (let j in r) r[j] -= f * piv[j];
      		}; «the bracket of forEach is not closed»
      	});
      	return eqs.map(function (r: any) { return r[r.length - 1]; });
      }

      export function multipleRegression(rows: number[][], ys: number[]): number[] {
      	let eqs: any = [];
      	for (let j = 0; j <= rows[0].length; j++) {
      		let eq = Array(rows[0].length + 2).fill(0);
      		rows.forEach(function (r, i) {
      			let z = [1, ...r, ys[i]];
      			for (let k in z) eq[k] += z[j] * z[k];
      		});
      		eqs.push(eq);
      	}
      	return gauss(eqs);
      }
  - exercise: ex14
    code: |
      export function multipleRegression(rows: number[][], ys: number[]): number[]
      {
          var cols: number[][] = [ys.map(function () { return 1; })];
          for (var j = 0; j < rows[0].length; j++) cols.push(rows.map(function (r) { return r[j]; }));
          var n = cols.length;
          cols.push(ys);
          var T: number[] = [], w = n + 1;
          for (var q = 0; q < n * w; q++)
          {
              T[q] = 0;
              for (var i = 0; i < ys.length; i++) T[q] += cols[Math.floor(q / w)][i] * cols[q % w][i];
          }
          for (var p = n - 1; p >= 0; p--)
              for (var i = 0; i < n; i++)
                  if (i != p)
                  {
                      var f = T[i * w + p] / T[p * w + p];
                      for (var k = 0; k < w; k++) T[i * w + k] -= f * T[p * w + k];
                  }
          var result: number[] = [];
          for (var i = 0; i < n; i++) result.push(T[i * w + n] / T[i * w + i]);
          return result;
      }
  - exercise: ex15
    code: |
      import { fit } from "./ex09"

      export function rSquared(xs: number[], ys: number[]): number {
          let [m, b] = fit(xs, ys) «unpacks an object like a tuple»
          let y_bar = ys.reduce((a, c) => a + c, 0) / len(ys) «len does not exist»
          let ss_res = 0
          let ss_tot = 0
          for (let i = 0; i < xs.length; i++) {
              ss_res += (ys[i] - m * xs[i] - b) ** 2
              ss_tot += (ys[i] - y_bar) ** 2
          }
          return 1 - ss_res / ss_tot
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex15
    code: |
      import { fit } from "./ex09";

      export function rSquared(xs: number[], ys: number[]): number
      {
          var line = fit(xs, ys);
          var sum = 0, S = 0, T = 0;
          for (var i = 0; i < ys.length; i++)
          {
              sum += ys[i]; «the total is needed before this loop»
              var mean = sum / ys.length; «the mean is used before the sum is complete»
              S += Math.pow(ys[i] - (line.m * xs[i] + line.b), 2);
              T += Math.pow(ys[i] - mean, 2); «measured from a partial mean»
          }
          return 1 - S / T;
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex15
    code: |
      const sum = (a: number[]) => a.reduce((s, v) => s + v, 0);
      const centre = (a: number[]) => a.map((v) => v - sum(a) / a.length);
      const dot = (p: number[], q: number[]) => sum(p.map((v, i) => v * q[i]));

      export function rSquared(xs: number[], ys: number[]): number {
        const dx = centre(xs);
        const dy = centre(ys);
        const r = dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy)); «this is the correlation, not its square»
        return Math.abs(r); «should be squared»
      }
  - exercise: ex15
    code: |
      import { mse } from "./ex03";
      import { fit } from "./ex09";

      export function rSquared(xs: number[], ys: number[]): number {
        const { m, b } = fit(xs, ys);
        // what the line leaves
        const S = mse(xs, ys, m, b); «the mean, not the sum, of the squares»
        // what the mean leaves
        const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
        let total = 0;
        for (const y of ys) {
          total += (y - ym) ** 2;
        }
        return 1 - S / total; «divides a mean by a sum»
      }
    files:
      ex03.ts: |
        export function mse(xs: number[], ys: number[], m: number, b: number): number {
          let total = 0;
          for (let i = 0; i < xs.length; i++) {
            total += (ys[i] - (m * xs[i] + b)) ** 2;
          }
          return total / xs.length;
        }
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex15
    code: |
      import { residualReport } from "./ex11";

      export function rSquared(xs: number[], ys: number[]): number {
        const unexplainedPart = residualReport(xs, ys).sse;
        let meanOfY = 0;
        for (let position = 0; position < ys.length; position++) {
          meanOfY += xs[position] / ys.length; «averages xs»
        }
        let totalVariation = 0;
        for (let position = 0; position < ys.length; position++) {
          totalVariation += (ys[position] - meanOfY) ** 2;
        }
        console.log(unexplainedPart, totalVariation);
        return (1 - unexplainedPart) / totalVariation; «brackets in the wrong place»
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
      ex11.ts: |
        import { fit } from "./ex09";

        export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
          const { m, b } = fit(xs, ys);
          const fitted = xs.map((x) => m * x + b);
          const residuals = ys.map((y, i) => y - fitted[i]);
          let sse = 0;
          for (const r of residuals) sse += r * r;
          return { fitted, residuals, sse };
        }
  - exercise: ex15
    code: |
      export function rSquared(xs: number[], ys: number[]): number {
        let n=ys.length,Y=0,i=0
        while(i<n) Y+=ys[i++]/n
        let m=(ys[n-1]-ys[0])/(xs[n-1]-xs[0]) «the line through the end points, not least squares»
        let b=ys[0]-m*xs[0] «the line through the first point»
        let s=0,t=0
        while(i--){
          s+=(ys[i]-m*xs[i]-b)**2
          t+=(ys[i]-Y)**2
        }
        return 1-s/t
      }
  - exercise: ex15
    code: |
      import { residualReport } from "./ex11";

      function spread(list: any) {
      	let avg = 0;
      	list.forEach(function (v: any) { avg += v / list.length; });
      	let t = 0;
      	list.forEach(function (v: any) {
      		return t + (v - avg) ** 2; «returned from the callback, never added to t»
      	});
      	return t;
      }

      export function rSquared(xs: number[], ys: number[]): number {
      	let rep = residualReport(xs, ys);
      	return 1 - rep.sse / spread(ys);
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
      ex11.ts: |
        import { fit } from "./ex09";

        export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
          const { m, b } = fit(xs, ys);
          const fitted = xs.map((x) => m * x + b);
          const residuals = ys.map((y, i) => y - fitted[i]);
          let sse = 0;
          for (const r of residuals) sse += r * r;
          return { fitted, residuals, sse };
        }
  - exercise: ex15
    code: |
      import { fit } from "./ex09";

      export function rSquared(xs: number[], ys: number[]): number {
        if (ys.every((score) => score === ys[0])) return 1;
        const slopeOneWay = fit(xs, ys).m;
        const slopeOtherWay = fit(ys, xs).m;
        // console.log(slopeOneWay, slopeOtherWay);
        return slopeOneWay * slopeOtherWay;
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex16
    code: |
      function mean_of(lst: number[]): number {
          let total = 0
          for (let v of lst) total += v
          return total / lst.length
      }

      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
          let x_bar = mean_of(xs)
          let y_bar = mean_of(ys)
          let s_xy = 0
          let s_xx = 0
          for (let i = 0; i < xs.length; i++) «no braces: only the next line is in the loop»
              s_xy += (xs[i] - x_bar) * (ys[i] - y_bar)
              s_xx += (xs[i] - x_bar) ** 2 «indented but outside the loop»
          let m = s_xy / s_xx
          return {"m": m, "b": y_bar - m * x_bar}
      }
  - exercise: ex16
    code: |
      export function stableFit(xs: number[], ys: number[]): { m: number; b: number }
      {
          var n = xs.length;
          var t = xs.slice();
          for (var i = 0; i < n; i++)
          {
              t[i] = t[i] - t[0]; «t[0] is 0 after the first pass, so the rest are not shifted»
          }
          var sx = 0, sy = 0, sxx = 0, sxy = 0;
          for (var i = 0; i < n; i++)
          {
              sx += t[i];
              sy += ys[i];
              sxx += t[i] * t[i];
              sxy += t[i] * ys[i];
          }
          var m = (n * sxy - sx * sy) / (n * sxx - sx * sx);
          var b = (sy - m * sx) / n - m * xs[0];
          return { m: m, b: b };
      }
  - exercise: ex16
    code: |
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
        const small = xs.map((x) => x / 1e9); «scaling does not avoid the cancellation; subtract instead»
        const varX = mean(small.map((x) => x * x)) - mean(small) ** 2; «raw sums cancel»
        const cov = mean(small.map((x, i) => x * ys[i])) - mean(small) * mean(ys); «raw sums cancel»
        const m = cov / varX / 1e9;
        return { m, b: mean(ys) - m * mean(xs) };
      }
  - exercise: ex16
    code: |
      import { fit } from "./ex09";

      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
        // seconds since the first reading
        const start = xs[0];
        const shifted = xs.map((x) => x - start);
        const line = fit(shifted, ys);
        // move back
        const b = line.b + line.m * start; «should subtract m * start»
        return { m: line.m, b };
      }
    files:
      ex09.ts: |
        export function fit(xs: number[], ys: number[]): { m: number; b: number } {
          if (xs.every((x) => x === xs[0])) throw new Error("all x equal");
          // means
          const xm = xs.reduce((a, c) => a + c, 0) / xs.length;
          const ym = ys.reduce((a, c) => a + c, 0) / ys.length;
          let sxy = 0;
          let sxx = 0;
          for (let i = 0; i < xs.length; i++) {
            sxy += (xs[i] - xm) * (ys[i] - ym);
            sxx += (xs[i] - xm) ** 2;
          }
          const m = sxy / sxx;
          return { m, b: ym - m * xm };
        }
  - exercise: ex16
    untrue: [raw-sums]
    code: |
      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
        let totalOfX = 0;
        let totalOfY = 0;
        for (let position = 0; position < xs.length; position++) {
          totalOfX += xs[position];
          totalOfY += ys[position];
        }
        const meanOfX = Number((totalOfX / xs.length).toPrecision(4)); «the mean is rounded to four digits»
        const meanOfY = totalOfY / ys.length;
        let topSum = 0;
        let bottomSum = 0;
        for (let position = 0; position < xs.length; position++) {
          const distanceFromMean = xs[position] - meanOfX;
          topSum += distanceFromMean * (ys[position] - meanOfY);
          bottomSum += distanceFromMean * distanceFromMean;
        }
        const slope = topSum / bottomSum;
        return { m: slope, b: meanOfY - slope * meanOfX };
      }
  - exercise: ex16
    code: |
      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
        let n=xs.length,o=xs[0],a=0,c=0,p=0,q=0,i=0
        while(i<n){
          let x=xs[i]-o
          a+=x;p+=ys[i]
          c+=x*x
          q+=xs[i]*ys[i] «uses the unshifted x»
          i++
        }
        let m=(q-a*p/n)/(c-a*a/n)
        let b=(p-m*a)/n «the value at the first x, not at 0»
        return {m,b} «b is not shifted back»
      }
  - exercise: ex16
    code: |
      function average(list: any) {
      	let t = 0;
      	list.forEach(function (v: any) { t += v; });
      	return t / list.length;
      }

      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
      	let ax = average(xs), ay = average(ys);
      	let top = 0, bot = 0;
      	xs.forEach(function (x, k) {
      		top += (x - ax) * (ys[k] - ay);
      		bot += x * x - ax * ax; «multiplies before subtracting, so the digits are lost»
      	});
      	let m = top / bot;
      	return { m: m, b: ay - m * ax };
      }
  - exercise: ex16
    code: |
      export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
        let X=0,Y=0,u=0,v=0,k=0,o=xs[0]
        while(k<xs.length){
          let x=xs[k]-o,y=ys[k++],d=x-X
          X+=d/k;Y+=(y-Y)/k
          u+=d*(y-Y);v+=d*(x-X)
        }
        return {b:Y-u/v*(X+o),m:u/v}
      }
