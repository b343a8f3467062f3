# Model-written and model-labelled, with sight of the tasks alone. See docs/measurements.md.
course: methods
answers:
  - exercise: ex01
    code: |
      export function trapezoid(ys: number[], h: number): number {
          let end_pts = (ys[0] + ys[-1]) / 2 «index -1 is undefined»
          let mid_pts = 0
          for (let y of ys.slice(1, -1)) {
              mid_pts += y
          }
          return h * (end_pts + mid_pts)
      }
  - exercise: ex01
    code: |
      export function trapezoid(ys: number[], h: number): number
      {
          var area = 0;
          for (var i = 0; i < ys.length - 1; i++)
          {
              var rect = h * Math.min(ys[i], ys[i + 1]); «with a signed triangle the rectangle should use ys[i]»
              var tri = h * (ys[i + 1] - ys[i]) / 2; «negative on a falling strip; needs abs»
              area += rect + tri;
          }
          return area;
      }
  - exercise: ex01
    code: |
      export function trapezoid(ys: number[], h: number): number {
        const strips = ys
          .slice(1)
          .map((y, i) => (y + ys[i + 1]) / 2); «after the slice, ys[i + 1] is y itself»
        return h * strips.reduce((s, v) => s + v, 0);
      }
  - exercise: ex01
    code: |
      export function trapezoid(ys: number[], h: number): number {
        let s=0,i=0
        while(i<ys.length-1){
          s+=ys[i]+ys[i+1]/2 «only the right side is halved»
          i+=h «steps the index by h»
        }
        return s*h
      }
  - exercise: ex01
    code: |
      export function trapezoid(ys: number[], h: number): number {
      	let res = 0;
      	let prev: any = null;
      	ys.forEach(function (y) {
      		if (prev) { «a height of 0 is falsy, so its strip is skipped»
      			res += h * (prev + y) / 2;
      		}
      		prev = y;
      	});
      	return res;
      }
  - exercise: ex01
    code: |
      export function trapezoid(ys: number[], h: number): number {
        // split in half until there is one strip
        if (ys.length === 2) return 0.5 * h * ys[0] + 0.5 * h * ys[1];
        const mid = ys.length >> 1;
        return trapezoid(ys.slice(0, mid + 1), h) + trapezoid(ys.slice(mid), h);
      }
  - exercise: ex02
    code: |
      export function simpson(ys: number[], h: number): number {
          let n_strips = ys.length - 1
          if (n_strips % 2 != 0) {
              raise ValueError("need an even number of strips") «Python raise»
          }
          let total = 0
          for (let i = 0; i < n_strips; i += 2) {
              total += h / 3 * (ys[i] + 4 * ys[i + 1] + ys[i + 2])
          }
          return total
      }
  - exercise: ex02
    code: |
      export function simpson(ys: number[], h: number): number {
        if (ys.length % 2 === 0) throw new Error("odd number of strips");
        const weight = (i: number) =>
          i === 0 || i === ys.length ? 1 «the last index is length - 1»
          : i % 2 ? 4
          : 2;
        return (h / 3) * ys.reduce((s, y, i) => s + weight(i) * y, 0);
      }
  - exercise: ex02
    code: |
      export function simpson(ys: number[], h: number): number {
        // strips must pair up
        if (ys.length - 1 % 2 === 1) { «% binds before the minus»
          throw new Error("cannot pair the strips");
        }
        let total = 0;
        // i is the middle point
        for (let i = 1; i < ys.length - 1; i += 2) {
          total += ys[i - 1] + 4 * ys[i] + ys[i + 1];
        }
        return (total * h) / 3;
      }
  - exercise: ex02
    code: |
      export function simpson(ys: number[], h: number): number {
        const numberOfStrips = ys.length - 1;
        if (numberOfStrips % 2 !== 0) {
          new Error("The strips cannot be paired up"); «created but not thrown»
        }
        let totalArea = 0;
        for (let position = 0; position + 2 < ys.length; position += 3) { «pairs share a point, so the step is 2»
          const leftHeight = ys[position];
          const middleHeight = ys[position + 1];
          const rightHeight = ys[position + 2];
          totalArea += (h / 3) * (leftHeight + 4 * middleHeight + rightHeight);
        }
        return totalArea;
      }
  - exercise: ex02
    code: |
      export function simpson(ys: number[], h: number): number {
        let n=ys.length
        if(n%2==0) throw Error("pairs")
        let l=ys[0],m=ys[(n-1)/2],r=ys[n-1] «uses only three of the heights»
        let w=h*(n-1)/2 «treats the whole range as two strips»
        return w/3*(l+4*m+r) «one parabola instead of a sum over pairs»
      }
  - exercise: ex02
    code: |
      export function simpson(ys: number[], h: number): number {
      	let todo: any = ys.slice();
      	let res = 0;
      	while (todo.length != 1) {
      		if (todo.length == 2) throw new Error("one strip left over");
      		res += todo.pop() + 4 * todo.pop() + todo[todo.length - 1];
      	}
      	return res / (3 / h);
      }
  - exercise: ex03
    code: |
      import * as fs from "fs"

      let log_rows = fs.readFileSync(0, "utf8").trim().split("\n").map(l => l.split(" ").map(Number))
      let dist = 0
      for (let i = 1; i < log_rows.length; i++) {
          let [t0, v0] = log_rows[i - 1]
          let [t1, v1] = log_rows[i]
          dist += (t1 - t0) * (v0 + v1) / 2
      }
      let mean_speed = dist / (log_rows[log_rows.length - 1][0] - log_rows[0][0])
      console.log("distance = %.2f" % dist) «Python % formatting»
      console.log("mean speed = %.2f" % mean_speed) «Python % formatting»
  - exercise: ex03
    code: |
      import { readFileSync } from "fs";

      var lines = readFileSync(0, "utf8").trim().split("\n");
      var t: number[] = [];
      var v: number[] = [];
      for (var i = 0; i < lines.length; i++)
      {
          var parts = lines[i].split(" ");
          t[i] = parseFloat(parts[0]);
          v[i] = parseFloat(parts[1]);
      }
      var d = 0;
      var time = 0;
      for (var i = 1; i < t.length; i++)
      {
          d += (t[i] - t[i - 1]) * (v[i] + v[i - 1]) / 2;
          time += t[i]; «adds the clock times, not the gaps»
      }
      console.log("distance = " + d.toFixed(2));
      console.log("mean speed = " + (d / time).toFixed(2)); «the divisor is not the time covered»
  - exercise: ex03
    code: |
      import { readFileSync } from "fs";

      const inputLines = readFileSync(0, "utf8").trim().split("\n");
      let previousTime = Number(inputLines[0].split(" ")[0]);
      let previousSpeed = Number(inputLines[0].split(" ")[1]);
      let totalDistance = 0;
      for (let position = 1; position < inputLines.length; position++) {
        const currentTime = Number(inputLines[position].split(" ")[0]);
        const currentSpeed = Number(inputLines[position].split(" ")[1]);
        totalDistance += ((currentTime - previousTime) * (currentSpeed + previousSpeed)) / 2; «previousSpeed is stale»
        previousTime = currentTime; «previousSpeed must be updated here too»
      }
      const meanSpeed = totalDistance / previousTime; «the start time is not subtracted»
      console.log(`distance = ${totalDistance.toFixed(2)}`);
      console.log(`mean speed = ${meanSpeed.toFixed(2)}`);
  - exercise: ex03
    code: |
      import { readFileSync } from "fs";

      let pts: any = [];
      readFileSync(0, "utf8").trim().split("\n").forEach(function (l) {
      	pts.push(l.split(" ")); «left as strings»
      });

      function strip(p: any, q: any) {
      	let avg = (p[1] + q[1]) / 2; «+ joins the strings»
      	return avg * (q[0] - p[0]);
      }

      let res = 0;
      for (let k = 1; k < pts.length; k++) res += strip(pts[k - 1], pts[k]);
      let span = pts[pts.length - 1][0] - pts[0][0];
      console.log("distance = " + res.toFixed(2));
      console.log("mean speed = " + (res / span).toFixed(2));
  - exercise: ex03
    code: |
      import { readFileSync } from "fs";

      // same as ex01
      function trapezoid(ys: number[], h: number): number { «one width for all strips»
        let total = 0;
        for (let i = 1; i < ys.length; i++) total += (h * (ys[i - 1] + ys[i])) / 2; «each strip needs its own width»
        return total;
      }

      const rows = readFileSync(0, "utf8").trim().split("\n").map((r) => r.split(" ").map(Number));
      const time = rows[rows.length - 1][0] - rows[0][0];
      const h = time / (rows.length - 1); «assumes even spacing»
      const distance = trapezoid(rows.map((r) => r[1]), h); «the times are not used»
      console.log("distance = " + distance.toFixed(2));
      console.log("mean speed = " + (distance / time).toFixed(2));
  - exercise: ex03
    code: |
      import {readFileSync} from "fs"
      let t=readFileSync(0,"utf8").trim().split(/\s+/).map(x=>+x)
      let L=t.length,d=0,i=0
      while(i<L){
        d+=t[i+1]*((t[i+2]??t[i])-(t[i-2]??t[i]))
        i+=2
      }
      d/=2
      console.log("distance =",d.toFixed(2)+"\nmean speed =",(d/(t[L-2]-t[0])).toFixed(2))
  - exercise: ex04
    code: |
      export function bisect(f: (x: number) => number, a: number, b: number): number
      {
          var fa = f(a);
          var fb = f(b);
          if (fa == 0) return a;
          if (fb == 0) return b;
          if (fa * fb > 0)
          {
              throw new Error("same sign");
          }
          var mid = (a + b) / 2; «computed only once»
          for (var i = 0; i < 55; i++)
          { «mid must be recomputed in the loop»
              var fm = f(mid); «mid never moves»
              if (fa * fm <= 0)
              {
                  b = mid;
              }
              else
              {
                  a = mid;
                  fa = fm;
              }
          }
          return mid;
      }
  - exercise: ex04
    code: |
      export function bisect(f: (x: number) => number, a: number, b: number): number {
        const [fa, fb] = [a, b].map((x) => f(x));
        if (fa === 0) return a;
        if (fb === 0) return b;
        if (Math.sign(fa) === Math.sign(fb)) throw new Error("no sign change");
        const go = (lo: number, hi: number): number => {
          const mid = (lo + hi) / 2;
          if (Math.abs(hi - lo) < 1e-10) return mid;
          return Math.sign(f(mid)) === Math.sign(f(lo)) «calls f twice a step, over the budget»
            ? go(mid, hi)
            : go(lo, mid);
        };
        return go(a, b);
      }
  - exercise: ex04
    code: |
      export function bisect(f: (x: number) => number, a: number, b: number): number {
        const valueAtLeft = f(a);
        const valueAtRight = f(b);
        if (valueAtLeft === 0) return a;
        if (valueAtRight === 0) return b;
        if (valueAtLeft * valueAtRight > 0) {
          throw new Error("Both ends are on the same side of zero"); «the message lacks the word sign»
        }
        let leftEnd = a;
        let rightEnd = b;
        while (rightEnd - leftEnd > 1e-10) {
          const middlePoint = (leftEnd + rightEnd) / 2;
          if (f(middlePoint) < 0) { «assumes that f is rising»
            leftEnd = middlePoint;
          } else {
            rightEnd = middlePoint;
          }
        }
        return leftEnd;
      }
  - exercise: ex04
    code: |
      export function bisect(f: (x: number) => number, a: number, b: number): number {
        let p=f(a),q=f(b),k=50
        if(!p) return a
        if(!q) return b
        if(p>0==q>0) throw Error("sign")
        while(k--){
          let c=(a+b)>>1 «the shift truncates the midpoint to an integer»
          if(f(c)>0==p>0) a=c
          else b=c
        }
        return (a+b)/2
      }
  - exercise: ex04
    code: |
      export function bisect(f: (x: number) => number, a: number, b: number): number {
          let f_a = f(a)
          let f_b = f(b)
          if (f_a == 0) return a
          if (f_b == 0) return b
          if (f_a * f_b > 0) throw new Error("same sign at both ends")
          while (Math.abs(b - a) > 1e-9) {
              let mid = (a + b) / 2 «declared inside the loop»
              let f_mid = f(mid)
              if (f_a * f_mid <= 0) {
                  b = mid
              } else {
                  a = mid
                  f_a = f_mid
              }
          }
          return mid «mid is out of scope here»
      }
  - exercise: ex04
    code: |
      export function bisect(f: (x: number) => number, a: number, b: number): number {
      	let s: any = [Math.sign(f(a)), Math.sign(f(b))];
      	if (s.includes(0)) return [a, b][s.indexOf(0)];
      	if (s[0] + s[1]) throw new Error("signs are equal");
      	let jump = b - a;
      	for (let k = 0; k < 56; k++) {
      		jump *= 0.5;
      		if (Math.sign(f(a + jump)) != s[1]) a += jump;
      	}
      	return a;
      }
  - exercise: ex05a
    code: |
      export function squareRoot(a: number): number {
          let guess = a
          let next_guess = (guess + 1) / 2
          while (abs(next_guess - guess) > 1e-13 * guess) { «abs needs Math.»
              guess = next_guess
              next_guess = (guess + a / guess) / 2
          }
          return next_guess
      }
  - exercise: ex05a
    code: |
      export function squareRoot(a: number): number
      {
          var x = a;
          var old = 0;
          do
          {
              x = (x + a / x) / 2; «old must be saved before this»
              old = x; «saved after the update, so the loop ends at once»
          }
          while (Math.abs(x - old) > 1e-13 * x);
          return x;
      }
  - exercise: ex05a
    code: |
      export function squareRoot(a: number): number {
        // first guess
        let x = a; «for a below 1 this is under the root, so the loop is skipped»
        // shrink it while it is too big
        while (x * x - a > 1e-14 * a) { «no abs: stops at once when the guess is too small»
          x = (x + a / x) / 2;
        }
        return x;
      }
  - exercise: ex05a
    code: |
      export function squareRoot(a: number): number {
        let currentGuess = 0; «counts up from 0 rather than improving a guess»
        const stepSize = a / 100000; «a fixed step cannot give the accuracy»
        while (currentGuess * currentGuess < a) { «linear search»
          currentGuess = currentGuess + stepSize; «should be the mean of the guess and a / guess»
        }
        // console.log(currentGuess);
        return currentGuess;
      }
  - exercise: ex05a
    code: |
      export function squareRoot(a: number): number {
        let x=1,k=10 «ten steps are too few for very large or small a»
        while(k--){ «a fixed count, not a test of convergence»
          let y=a/x
          x=x+y/2 «missing brackets»
        }
        return x
      }
  - exercise: ex05a
    code: |
      export function squareRoot(a: number): number {
        const improve = (x: number): number => {
          const next = x - (x - a / x) / 2;
          return next < x ? improve(next) : x;
        };
        return improve(a + 1);
      }
  - exercise: ex05b
    code: |
      export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps?: number): number {
          if (steps == None) { «None is Python»
              steps = 50
          }
          let x_n = start
          for (let i = 0; i < steps; i++) {
              x_n = x_n - f(x_n) / slope(x_n)
          }
          return x_n
      }
  - exercise: ex05b
    code: |
      export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps?: number): number
      {
          var max = 50;
          if (steps != undefined)
          {
              max = steps;
          }
          var x = start;
          var d = slope(x); «the slope is taken only at the start»
          for (var i = 0; i < max; i++)
          {
              var y = f(x);
              if (y == 0) break;
              x = x - y / d; «uses the starting slope»
          }
          return x;
      }
  - exercise: ex05b
    code: |
      export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps = 50): number {
        if (steps === 0) return start;
        const y = f(start);
        if (y === 0) return start;
        const next = start - y / slope(start);
        return Math.abs(next - start) < 1e-12
          ? next
          : newton(f, slope, next, steps--); «passes the undecremented count»
      }
  - exercise: ex05b
    code: |
      export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps?: number): number {
        const maximumSteps = steps ?? 50;
        let currentGuess = start;
        for (let stepNumber = 0; stepNumber < maximumSteps; stepNumber++) {
          const currentHeight = f(currentGuess);
          if (currentHeight < 1e-12) { «no abs: any negative height counts as a root»
            return currentGuess;
          }
          currentGuess = currentGuess - currentHeight / slope(currentGuess);
        }
        throw new Error("Did not find a root"); «should return the guess»
      }
  - exercise: ex05b
    code: |
      function tangentZero(f: any, slope: any, x: any) {
      	let m = slope(x);
      	let c = f(x); «the intercept is f(x) - m * x»
      	return -c / m; «returns the correction, not x plus the correction»
      }

      export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps?: number): number {
      	let res = start;
      	for (let k = 0; k < (steps ?? 50); k++) {
      		res = tangentZero(f, slope, res); «replaces the guess by the correction»
      	}
      	return res;
      }
  - exercise: ex05b
    code: |
      export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps?: number): number {
        let k=typeof steps=="number"?steps:50,y
        while(k-->0&&(y=f(start))) start-=y/slope(start)
        return start
      }
  - exercise: ex06
    code: |
      export function integrate(f: (x: number) => number, a: number, b: number): number
      {
          var n = 1000;
          var h = (b - a) / n;
          var sum = f(a) + f(b);
          for (var i = 1; i < n; i++)
          {
              var x = i * h; «a is not added»
              if (i % 2 == 1)
                  sum += 4 * f(x);
              else
                  sum += 2 * f(x);
          }
          return sum * h / 3;
      }
  - exercise: ex06
    code: |
      export function integrate(f: (x: number) => number, a: number, b: number): number {
        const n = 1000; «n counts the points here, and must be odd»
        const h = (b - a) / (n - 1); «999 strips cannot be paired»
        const ys = Array.from({ length: n }, (_, i) => f(a + i * h)); «an even number of heights»
        const weight = (i: number) => (i === 0 || i === n - 1 ? 1 : i % 2 ? 4 : 2);
        return (h / 3) * ys.reduce((s, y, i) => s + weight(i) * y, 0);
      }
  - exercise: ex06
    code: |
      export function integrate(f: (x: number) => number, a: number, b: number): number {
        const numberOfStrips = 1100;
        const stripWidth = (b - a) / numberOfStrips;
        let totalArea = 0;
        for (let position = 0; position < numberOfStrips; position++) {
          const middlePoint = a + (position + 0.5) * stripWidth; «the midpoint rule is too low in order»
          totalArea += f(middlePoint) * stripWidth; «rectangles instead of Simpson's weights»
        }
        console.log(totalArea);
        return totalArea;
      }
  - exercise: ex06
    code: |
      export function integrate(f: (x: number) => number, a: number, b: number): number {
        let n=500,w=(b-a)/n,s=0,i=0 «500 pairs at three calls each is over the budget»
        while(i<n){
          let x=a+i*w
          s+=f(x)+4*f(x+w/2)+f(x+w) «shared ends are evaluated twice»
          i++
        }
        return s*w/3 «w is two strips wide, so it is w/6»
      }
  - exercise: ex06
    code: |
      // from ex02
      function simpson(ys: number[], h: number): number {
        if (ys.length % 2 === 0) throw new Error("cannot pair the strips");
        let total = 0;
        for (let i = 1; i < ys.length - 1; i += 2) total += ys[i - 1] + 4 * ys[i] + ys[i + 1];
        return (total * h) / 3;
      }

      export function integrate(f: (x: number) => number, a: number, b: number): number {
        const h = (b - a) / 1000;
        // measure the heights
        const ys: number[] = [];
        for (let x = a; x <= b; x += h) { «rounding in x can lose the last point»
          ys.push(f(x));
        }
        return simpson(ys, h);
      }
  - exercise: ex06
    code: |
      export function integrate(f: (x: number) => number, a: number, b: number): number {
          let y_vals: number[] = []
          for (let i = 0; i <= 1024; i++) y_vals.push(f(a + (b - a) * i / 1024))
          function trap(skip: number) {
              let total = -(y_vals[0] + y_vals[1024]) / 2
              for (let i = 0; i <= 1024; i += skip) total += y_vals[i]
              return total * skip * (b - a) / 1024
          }
          return (64 * trap(1) - 20 * trap(2) + trap(4)) / 45
      }
  - exercise: ex07
    code: |
      export function rk4(f: (t: number, y: number[]) => number[], start: number[], h: number, steps: number): number[] {
          let y: any = [...start]
          for (let i = 0; i < steps; i++) {
              let t = i * h
              let k1: any = f(t, y)
              let k2: any = f(t + h/2, y + k1 * h/2) «NumPy-style arithmetic on arrays»
              let k3: any = f(t + h/2, y + k2 * h/2) «NumPy-style arithmetic on arrays»
              let k4: any = f(t + h, y + k3 * h) «NumPy-style arithmetic on arrays»
              y = y + (k1 + 2*k2 + 2*k3 + k4) * h/6 «NumPy-style arithmetic on arrays»
          }
          return y
      }
  - exercise: ex07
    code: |
      function add(y: number[], k: number[], c: number): number[]
      {
          var result = y; «not a copy»
          for (var i = 0; i < y.length; i++)
          {
              result[i] = y[i] + k[i] * c; «writes into y»
          }
          return result;
      }

      export function rk4(f: (t: number, y: number[]) => number[], start: number[], h: number, steps: number): number[]
      {
          var y = start.slice();
          var t = 0;
          for (var s = 0; s < steps; s++)
          {
              var k1 = f(t, y);
              var k2 = f(t + h / 2, add(y, k1, h / 2));
              var k3 = f(t + h / 2, add(y, k2, h / 2));
              var k4 = f(t + h, add(y, k3, h));
              for (var i = 0; i < y.length; i++)
              {
                  y[i] += (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]) * h / 6;
              }
              t += h;
          }
          return y;
      }
  - exercise: ex07
    code: |
      const along = (y: number[], k: number[], c: number) => y.map((v, i) => v + c * k[i]);

      export function rk4(f: (t: number, y: number[]) => number[], start: number[], h: number, steps: number): number[] {
        const times = Array.from({ length: steps }, (_, i) => i); «step numbers, not times: h is missing»
        return times.reduce((y, t) => { «t is the step number»
          const k1 = f(t, y);
          const k2 = f(t + h / 2, along(y, k1, h / 2));
          const k3 = f(t + h / 2, along(y, k2, h / 2));
          const k4 = f(t + h, along(y, k3, h));
          return y.map((v, i) => v + ((k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]) * h) / 6);
        }, [...start]);
      }
  - exercise: ex07
    code: |
      export function rk4(f: (t: number, y: number[]) => number[], start: number[], h: number, steps: number): number[] {
        let currentState = [...start];
        let currentTime = 0; «never advanced»
        for (let stepNumber = 0; stepNumber < steps; stepNumber++) { «the time is not advanced in this loop»
          const firstSlope = f(currentTime, currentState);
          const firstGuess = currentState.map((value, i) => value + (firstSlope[i] * h) / 2);
          const secondSlope = f(currentTime + h / 2, firstGuess);
          const secondGuess = firstGuess.map((value, i) => value + (secondSlope[i] * h) / 2); «starts from firstGuess, not currentState»
          const thirdSlope = f(currentTime + h / 2, secondGuess);
          const thirdGuess = currentState.map((value, i) => value + thirdSlope[i] * h);
          const fourthSlope = f(currentTime + h, thirdGuess);
          currentState = currentState.map(
            (value, i) => value + ((firstSlope[i] + 2 * secondSlope[i] + 2 * thirdSlope[i] + fourthSlope[i]) * h) / 6,
          ); «currentTime += h belongs after this»
        } «currentTime += h belongs before this»
        return currentState;
      }
  - exercise: ex07
    code: |
      export function rk4(f: (t: number, y: number[]) => number[], start: number[], h: number, steps: number): number[] {
        let y=start[0],t=0 «keeps only the first component»
        while(steps--){
          let a=f(t,[y])[0] «one component only»
          let b=f(t+h/2,[y+a*h/2])[0] «one component only»
          let c=f(t+h/2,[y+b*h/2])[0] «one component only»
          let d=f(t+h,[y+c*h])[0] «one component only»
          y+=(a+2*b+2*c+d)*h/6 «updates one number, not the state»
          t+=h
        }
        return [y] «always of length 1»
      }
  - exercise: ex07
    code: |
      export function rk4(f: (t: number, y: number[]) => number[], start: number[], h: number, steps: number): number[] {
      	let res: any = start.concat();
      	for (let s = 0; s < steps; s++) {
      		let old = res.concat();
      		let k: any = old.map(function () { return 0; });
      		[[0, 1], [0.5, 2], [0.5, 2], [1, 1]].forEach(function (p) {
      			k = f((s + p[0]) * h, old.map(function (v: any, i: any) { return v + p[0] * h * k[i]; }));
      			for (let i in res) res[i] += p[1] * k[i] * h / 6;
      		});
      	}
      	return res;
      }
  - exercise: ex08
    code: |
      export function solveInPlace(matrix: number[][], b: number[]): void {
          let n = b.length
          for (let col = 0; col < n; col++) {
              let max_row = col
              for (let r = col + 1; r < n; r++) {
                  if (Math.abs(matrix[r][col]) > Math.abs(matrix[max_row][col])) max_row = r
              }
              matrix[col], matrix[max_row] = matrix[max_row], matrix[col] «a Python swap does nothing here»
              b[col], b[max_row] = b[max_row], b[col] «a Python swap does nothing here»
              for (let r = 0; r < n; r++) {
                  if (r == col) continue
                  let factor = matrix[r][col] / matrix[col][col]
                  for (let c = col; c < n; c++) matrix[r][c] -= factor * matrix[col][c]
                  b[r] -= factor * b[col]
              }
          }
          for (let i = 0; i < n; i++) b[i] /= matrix[i][i]
      }
  - exercise: ex08
    code: |
      export const solveInPlace = (matrix: number[][], b: number[]): void => {
        let rows = matrix.map((r, i) => [...r, b[i]]);
        b.forEach((_, p) => {
          rows = [...rows.slice(0, p), ...rows.slice(p).sort((u, v) => Math.abs(v[p]) - Math.abs(u[p]))];
          const top = rows[p].map((v) => v / rows[p][p]);
          rows = rows.map((r, i) => (i === p ? top : r.map((v, j) => v - r[p] * top[j])));
        });
        b = rows.map((r) => r[r.length - 1]); «rebinds b; the caller's array is unchanged»
      };
  - exercise: ex08
    code: |
      export function solveInPlace(matrix: number[][], b: number[]) {
        const n = b.length;
        for (let p = 0; p < n; p++) {
          // biggest entry goes on top
          let big = p;
          for (let i = p + 1; i < n; i++) {
            if (Math.abs(matrix[i][p]) > Math.abs(matrix[big][p])) big = i;
          }
          [matrix[p], matrix[big]] = [matrix[big], matrix[p]]; «b is not swapped with the rows»
          // clear below «the swap of b belongs here»
          for (let i = p + 1; i < n; i++) {
            const f = matrix[i][p] / matrix[p][p];
            for (let j = p; j < n; j++) matrix[i][j] -= f * matrix[p][j];
            b[i] -= f * b[p];
          }
        }
        // back up
        for (let i = n - 1; i >= 0; i--) {
          b[i] /= matrix[i][i]; «divides before subtracting»
          for (let j = i + 1; j < n; j++) b[i] -= matrix[i][j] * b[j]; «must come before the division»
        }
      }
  - exercise: ex08
    code: |
      export function solveInPlace(matrix: number[][], b: number[]) {
        let n=b.length,A=matrix,p=0
        while(p<n){
          let k=p
          for(let i=p;i<n;i++) if(Math.abs(A[i][p])>Math.abs(A[k][p])) k=i
          let r=A[p];A[p]=A[k];A[k]=r
          let t=b[p];b[p]=b[k];b[k]=t
          for(let i=p+1;i<n;i++){
            let f=A[i][p]/A[p][p]
            for(let j=p;j<n;j++) A[i][j]-=f*A[p][j]
            b[i]-=f*b[p]
          }
          p++
        }
        b[n-1]/=A[n-1][n-1] «only the last unknown is solved»
        //others? «back substitution belongs here»
      } «ends without back substitution»
  - exercise: ex08
    code: |
      export function solveInPlace(matrix: number[][], b: number[]) {
        const rowForColumn: number[] = [];
        matrix.forEach((row, position) => row.push(b[position]));
        for (let column = 0; column < b.length; column++) {
          const unusedRows = [...b.keys()].filter((row) => !rowForColumn.includes(row));
          unusedRows.sort((first, second) => Math.abs(matrix[first][column]) - Math.abs(matrix[second][column]));
          rowForColumn.push(unusedRows.pop()!);
          const pivotRow = matrix[rowForColumn[column]];
          for (const otherRow of matrix) {
            if (otherRow === pivotRow) continue;
            const multiplier = otherRow[column] / pivotRow[column];
            pivotRow.forEach((value, position) => (otherRow[position] -= multiplier * value));
          }
        }
        const answer = rowForColumn.map((row, column) => matrix[row][b.length] / matrix[row][column]);
        b.splice(0, b.length, ...answer);
      }
  - exercise: ex09
    code: |
      import { norm, scale, multiply } from "./lib/vectors";

      export function dominantEigenvector(matrix: number[][]): number[]
      {
          var v: number[] = [];
          for (var i = 0; i < matrix.length; i++)
          {
              v[i] = i == 0 ? 1 : 0;
          }
          for (var k = 0; k < 300; k++)
          {
              var len = norm(v); «the length is taken before multiplying»
              v = multiply(matrix, v);
              v = scale(v, 1 / len); «scaled by the old length»
          }
          return v; «not of length 1»
      }
  - exercise: ex09
    code: |
      import { norm, scale, multiply } from "./lib/vectors";

      const unit = (v: number[]) => scale(v, 1 / norm(v));

      export function dominantEigenvector(matrix: number[][]): number[] {
        const iterate = (v: number[]): number[] => {
          const w = unit(multiply(matrix, v));
          const moved = norm(w.map((x, i) => x - v[i])); «never small when a negative eigenvalue flips the sign»
          return moved < 1e-12 ? w : iterate(w); «recurses for ever when the sign flips»
        };
        return iterate(matrix.map((_, i) => (i ? 0 : 1)));
      }
  - exercise: ex09
    code: |
      import { dot, norm, scale } from "./lib/vectors" «multiply is not imported»

      export function dominantEigenvector(matrix: number[][]): number[] {
          let vec = matrix.map((r, i) => i == 0 ? 1 : 0) as number[]
          for (let it = 0; it < 500; it++) {
              let new_vec = multiply(matrix, vec) «multiply is not defined»
              vec = new_vec / norm(new_vec) «NumPy-style division of an array»
          }
          return vec
      }
  - exercise: ex09
    code: |
      import { norm, scale, multiply } from "./lib/vectors";

      export function dominantEigenvector(matrix: number[][]): number[] {
        // any start will do
        let v = matrix[0].slice();
        for (let i = 0; i < 200; i++) {
          // stretch
          v = multiply(matrix, v);
          // scale back
          scale(v, 1 / norm(v)); «the result is thrown away»
        }
        return v;
      }
  - exercise: ex09
    code: |
      import { dot, norm, scale, multiply } from "./lib/vectors";

      export function dominantEigenvector(matrix: number[][]): number[] {
      	let res: any = [1, 0]; «the start has two items whatever the size»
      	for (let k = 0; k < 20; k++) { «20 steps are too few for 1e-8»
      		res = multiply(matrix, res);
      		res = scale(res, 1 / norm(res));
      	}
      	return res;
      }
  - exercise: ex09
    code: |
      import {norm,scale,multiply} from "./lib/vectors"
      export function dominantEigenvector(matrix: number[][]): number[] {
        let A=matrix,k=12
        while(k--){
          let B=A.map(r=>scale(r,1/norm(A.flat())))
          A=B.map(r=>multiply(B,r))
        }
        return scale(A[0],1/norm(A[0]))
      }
  - exercise: ex10
    code: |
      export function kMeans(values: number[], starts: number[]): Map<number, number> {
          let centres = [...starts]
          let groups: number[][] = []
          for (let it = 0; it < 200; it++) {
              groups = centres.map(c => [])
              for (let v of values) {
                  let dists = centres.map(c => Math.abs(v - c))
                  groups[dists.indexOf(Math.min(...dists))].push(v)
              }
              centres = groups.map(g => g.reduce((a, c) => a + c, 0) / g.length)
          }
          let count_dict: any = new Map()
          for (let i = 0; i < centres.length; i++) {
              count_dict[centres[i]] = groups[i].length «dict-style assignment does not add to a Map»
          }
          return count_dict
      }
  - exercise: ex10
    code: |
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      export function kMeans(values: number[], starts: number[]): Map<number, number> {
        const nearest = (v: number) => starts.reduce((p, q) => (Math.abs(v - p) < Math.abs(v - q) ? p : q));
        const groups = starts.map((c) => values.filter((v) => nearest(v) === c));
        const next = groups.map(mean);
        const settled = next.some((c, i) => c === starts[i]); «some instead of every»
        return settled
          ? new Map(groups.map((g, i) => [g.length, next[i]])) «key and value are swapped»
          : kMeans(values, next);
      }
  - exercise: ex10
    code: |
      export function kMeans(values: number[], starts: number[]): Map<number, number> {
        const groupsOfValues: number[][] = starts.map(() => []); «everything from here must repeat until no centre moves»
        for (const currentValue of values) { «the values are assigned only once»
          let closestCentre = 0;
          for (let position = 0; position < starts.length; position++) {
            if (Math.abs(currentValue - starts[position]) < Math.abs(currentValue - starts[closestCentre])) { «only ever compares with the starting centres»
              closestCentre = position;
            }
          }
          groupsOfValues[closestCentre].push(currentValue);
        }
        const finalAnswer = new Map<number, number>();
        for (const group of groupsOfValues) {
          let groupTotal = 0;
          for (const member of group) groupTotal += member;
          finalAnswer.set(groupTotal / group.length, group.length); «the first means are taken as final»
        }
        console.log(finalAnswer);
        return finalAnswer; «returned after one round»
      }
  - exercise: ex10
    code: |
      function closest(v: any, cs: any) {
      	let res = 0, low = Infinity;
      	cs.forEach(function (c: any, k: any) {
      		if (Math.abs(v - c) < low) {
      			low = v - c; «stores the signed difference»
      			res = k;
      		}
      	});
      	return res;
      }

      export function kMeans(values: number[], starts: number[]): Map<number, number> {
      	let cs: any = starts.concat();
      	let gs: any = [];
      	for (let round = 0; round < 100; round++) {
      		gs = cs.map(function () { return []; });
      		values.forEach(function (v) { gs[closest(v, cs)].push(v); });
      		gs.forEach(function (g: any, k: any) {
      			let t = 0;
      			g.forEach(function (v: any) { t += v; });
      			cs[k] = t / g.length;
      		});
      	}
      	let res = new Map();
      	for (let k in cs) res.set(cs[k], gs[k].length);
      	return res;
      }
  - exercise: ex10
    code: |
      export function kMeans(values: number[], starts: number[]): Map<number, number> {
        // on a line the borders are just halfway between the centres
        const cs = [...starts].sort((p, q) => p - q);
        const out = new Map<number, number>();
        cs.forEach((c, i) => {
          const lo = i > 0 ? (cs[i - 1] + c) / 2 : -Infinity;
          const hi = i + 1 < cs.length ? (cs[i + 1] + c) / 2 : Infinity;
          const mine = values.filter((v) => v > lo && v <= hi);
          out.set(mine.reduce((a, v) => a + v, 0) / mine.length, mine.length);
        });
        if ([...out.keys()].join() == cs.join()) return out;
        return kMeans(values, [...out.keys()]);
      }
  - exercise: ex11
    code: |
      export function area(isInside: (x: number, y: number) => boolean): number {
          let n_points = 20_000
          let n_hits = 0
          for (let i = 0; i < n_points; i++) {
              let x = Math.random(-1, 1) «Math.random takes no range»
              let y = Math.random(-1, 1) «Math.random takes no range»
              if (isInside(x, y)) n_hits += 1
          }
          return 4 * n_hits / n_points
      }
  - exercise: ex11
    code: |
      export function area(isInside: (x: number, y: number) => boolean): number
      {
          var hits = 0;
          for (var i = 0; i < 20000; i++)
          {
              var x = Math.random() * 2 - 1;
              var y = Math.random() * 2 - 1;
              if (isInside(x, y) == true); «the stray semicolon ends the if»
              {
                  hits++; «runs for every point»
              }
          }
          return hits / 20000 * 4;
      }
  - exercise: ex11
    code: |
      const coord = () => Math.random() * 2 - 1;

      export function area(isInside: (x: number, y: number) => boolean): number {
        const points: number[][] = Array(20000).fill([coord(), coord()]); «one point repeated 20,000 times»
        const hits = points.filter(([x, y]) => isInside(x, y));
        return (4 * hits.length) / points.length;
      }
  - exercise: ex11
    code: |
      export function area(isInside: (x: number, y: number) => boolean): number {
        let pointsInside = 0;
        let pointsOutside = 0;
        for (let attempt = 0; attempt < 20000; attempt++) {
          const randomX = Math.random() * 2 - 1;
          const randomY = Math.random() * 2 - 1;
          if (isInside(randomX, randomY)) {
            pointsInside++;
          } else {
            pointsOutside++;
          }
        }
        const shareInside = pointsInside / pointsOutside; «divides by the misses, not by all points»
        const areaOfSquare = 1 * 1; «the square is 2 by 2»
        return shareInside * areaOfSquare;
      }
  - exercise: ex11
    code: |
      export function area(isInside: (x: number, y: number) => boolean): number {
        let n=20000,c=0
        while(n--){ «n is counted down to -1»
          let x=2*Math.random()-1,y=2*Math.random()-1
          if(isInside(x,y)) c++
        }
        return 4*c/n «n is no longer 20000»
      }
  - exercise: ex11
    code: |
      function rnd() {
      	let v = Math.random();
      	return v + v - 1;
      }

      export function area(isInside: (x: number, y: number) => boolean): number {
      	let tally: any = { true: 0, false: 0 };
      	while (tally.true + tally.false < 2e4) {
      		tally["" + isInside(rnd(), rnd())]++;
      	}
      	return 4 - tally.false / 5000;
      }
  - exercise: ex12
    code: |
      export class LinearRegression {
          m: number | null = null
          b: number = 0

          fit(self, xs: number[], ys: number[]) { «Python self parameter»
              let x_bar = xs.reduce((a, c) => a + c, 0) / xs.length
              let y_bar = ys.reduce((a, c) => a + c, 0) / ys.length
              let s_xy = 0
              let s_xx = 0
              for (let i = 0; i < xs.length; i++) {
                  s_xy += (xs[i] - x_bar) * (ys[i] - y_bar)
                  s_xx += (xs[i] - x_bar) ** 2
              }
              self.m = s_xy / s_xx «self instead of this»
              self.b = y_bar - self.m * x_bar «self instead of this»
          }

          predict(self, x: number) { «Python self parameter»
              if (self.m == null) throw new Error("call fit first") «self instead of this»
              return self.m * x + self.b «self instead of this»
          }
      }
  - exercise: ex12
    code: |
      export class LinearRegression
      {
          private m: number = 0;
          private b: number = 0;
          private fitted: boolean = false;

          public fit(xs: number[], ys: number[]): void
          {
              var n = xs.length, mx = 0, my = 0, sxy = 0, sxx = 0;
              for (var i = 0; i < n; i++)
              {
                  mx += xs[i] / n;
                  my += ys[i] / n;
              }
              for (var i = 0; i < n; i++)
              {
                  sxy += (xs[i] - mx) * (ys[i] - my);
                  sxx += (xs[i] - mx) * (xs[i] - mx);
              }
              var m = sxy / sxx; «a local, never stored in this.m»
              this.b = my - m * mx; «this.m = m belongs here»
              this.fitted = true;
          }

          public predict(x: number): number
          {
              if (this.fitted == false)
              {
                  throw new Error("Call fit first");
              }
              return this.m * x + this.b;
          }
      }
  - exercise: ex12
    code: |
      const mean = (a: number[]) => a.reduce((s, v) => s + v, 0) / a.length;

      export class LinearRegression {
        line?: (x: number) => number;

        fit = (xs: number[], ys: number[]) => {
          const [mx, my] = [xs, ys].map(mean);
          const m = mean(xs.map((x, i) => (ys[i] - my) / (x - mx))); «the mean of dy/dx, not the sum of dx·dy over the sum of dx²»
          this.line = (x) => my + m * (x - mx);
        };

        predict = (x: number) => {
          if (!this.line) throw new Error("fit the model first");
          return this.line(x);
        };
      }
  - exercise: ex12
    code: |
      export class LinearRegression {
        topSum = 0; «kept from one fit to the next»
        bottomSum = 0; «kept from one fit to the next»
        slope = 0; «starts at 0, so it is never undefined»
        intercept = 0;

        fit(xs: number[], ys: number[]) { «the sums must be reset here»
          const meanOfX = xs.reduce((total, value) => total + value, 0) / xs.length;
          const meanOfY = ys.reduce((total, value) => total + value, 0) / ys.length;
          for (let position = 0; position < xs.length; position++) { «the sums are not reset before this loop»
            this.topSum += (xs[position] - meanOfX) * (ys[position] - meanOfY); «adds to the earlier fit»
            this.bottomSum += (xs[position] - meanOfX) ** 2; «adds to the earlier fit»
          }
          this.slope = this.topSum / this.bottomSum;
          this.intercept = meanOfY - this.slope * meanOfX;
        }

        predict(x: number) {
          if (this.slope === undefined) { «never true»
            throw new Error("Please call fit before predict");
          }
          return this.slope * x + this.intercept;
        }
      }
  - exercise: ex12
    code: |
      export class LinearRegression {
        m=NaN;X=0;Y=0
        fit(xs:number[],ys:number[]){
          let n=xs.length,u=0,v=0,i=0
          this.X=xs.reduce((a,c)=>a+c)/n
          this.Y=ys.reduce((a,c)=>a+c)/n
          while(i<n){
            let d=xs[i]-this.X
            u+=d*(ys[i++]-this.Y);v+=d*d
          }
          this.m=u/v
        }
        predict(x:number){
          if(this.m==NaN) throw Error("no fit") «nothing equals NaN»
          return this.Y+this.m*(x-this.X)
        }
      }
  - exercise: ex12
    code: |
      function average(list: any) {
      	let t = 0;
      	list.forEach(function (v: any) { t += v; });
      	return t / list.length;
      }

      export class LinearRegression {
      	data: any = "none";
      	fit(xs: any, ys: any) {
      		this.data = JSON.stringify([xs, ys]);
      	}
      	predict(x: any) {
      		if (this.data == "none") throw new Error("not fitted, use fit");
      		let [xs, ys] = JSON.parse(this.data);
      		let top = 0, bot = 0, ax = average(xs), ay = average(ys);
      		for (let k in xs) {
      			top += (xs[k] - ax) * (ys[k] - ay);
      			bot += (xs[k] - ax) ** 2;
      		}
      		return ay - (ax - x) * top / bot;
      	}
      }
  - exercise: ex13
    code: |
      import * as fs from "fs"
      import { Matrix, solve } from "ml-matrix"

      export function fitColumns(target: string, predictors: string[]): number[] {
          let all_lines = fs.readFileSync("data/rentals.csv", "utf8").trim().split("\n")
          let header = all_lines[0].split(",")
          let x_rows: number[][] = []
          let y_vals: number[] = []
          for (let line of all_lines.slice(1)) {
              let cells = line.split(",").map(Number)
              let picked = predictors.map(p => cells[header.indexOf(p)])
              x_rows.push([1] + picked) «+ joins arrays into a string»
              y_vals.push(cells[header.indexOf(target)])
          }
          return solve(new Matrix(x_rows), Matrix.columnVector(y_vals)).to1DArray()
      }
  - exercise: ex13
    code: |
      import { readFileSync } from "fs";
      import { Matrix, solve } from "ml-matrix";

      export function fitColumns(target: string, predictors: string[]): number[]
      {
          var lines = readFileSync("data/rentals.csv", "utf8").trim().split("\n");
          var names = lines[0].split(",");
          var X = Matrix.ones(200, predictors.length + 1);
          var Y = Matrix.zeros(200, 1);
          for (var i = 0; i < 200; i++)
          {
              var parts = lines[i + 1].split(",");
              for (var j = 0; j < predictors.length; j++)
              {
                  X.set(i, j, parseFloat(parts[names.indexOf(predictors[j])])); «column j + 1: the ones end up last»
              }
              Y.set(i, 0, parseFloat(parts[4])); «always rentals, whatever the target»
          }
          return solve(X, Y).getColumn(0);
      }
  - exercise: ex13
    code: |
      import { readFileSync } from "node:fs";
      import { Matrix, solve } from "ml-matrix";

      export function fitColumns(target: string, predictors: string[]): number[] {
        const [head, ...rows] = readFileSync("data/rentals.csv", "utf8").trim().split("\n").map((l) => l.split(","));
        const pick = (row: string[]) =>
          row.filter((_, j) => predictors.includes(head[j])).map(Number); «keeps the file's order, not the order given»
        const X = new Matrix(rows.map((r) => [1, ...pick(r)]));
        const y = Matrix.columnVector(rows.map((r) => Number(r[head.indexOf(target)])));
        return solve(X, y).to1DArray();
      }
  - exercise: ex13
    code: |
      import { readFileSync } from "fs";
      import { Matrix, solve } from "ml-matrix";

      export function fitColumns(target: string, predictors: string[]): number[] {
        // read the file
        const lines = readFileSync("data/rentals.csv", "utf8").trim().split("\n");
        const names = lines.shift()!.split(",");
        // skip the header
        const table = lines.slice(1).map((l) => l.split(",").map(Number)); «the header is already gone, so the first day is lost»
        // inputs and output
        const X = table.map((r) => [1, ...predictors.map((p) => r[names.indexOf(p)])]);
        const y = table.map((r) => [r[names.indexOf(target)]]);
        return solve(new Matrix(X), new Matrix(y)).to1DArray();
      }
  - exercise: ex13
    code: |
      import { readFileSync } from "fs";
      import { Matrix, solve } from "ml-matrix";

      function column(name: any) {
      	let rows = readFileSync("data/rentals.csv", "utf8").trim().split("\n");
      	let k = rows[0].split(",").indexOf(name);
      	let res: any = [];
      	rows.slice(1).forEach(function (r) {
      		res.push(parseInt(r.split(",")[k])); «parseInt drops the decimals»
      	});
      	return res;
      }

      export function fitColumns(target: string, predictors: string[]): number[] {
      	let cols: any = [Array(200).fill(1)];
      	predictors.forEach(function (p) { cols.push(column(p)); });
      	let ans = solve(new Matrix(cols).transpose(), Matrix.columnVector(column(target)));
      	return ans.to1DArray();
      }
  - exercise: ex13
    code: |
      import {readFileSync} from "fs"
      import {Matrix,solve} from "ml-matrix"
      export function fitColumns(target: string, predictors: string[]): number[] {
        let t=readFileSync("data/rentals.csv","utf8").trim().split(/[,\r\n]+/)
        let X:number[][]=[],y:number[][]=[],i=t.length
        while((i-=5)>0){
          X.push([1].concat(predictors.map(p=>+t[i+t.indexOf(p)])))
          y.push([+t[i+t.indexOf(target)]])
        }
        let T=new Matrix(X).transpose()
        return solve(T.mmul(new Matrix(X)),T.mmul(new Matrix(y))).to2DArray().flat()
      }
