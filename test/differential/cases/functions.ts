import { check, opaque, traced } from "../check";

type Operation = (a: number, b: number) => number;

interface Formatter {
  (value: number): string;
}

function greet(name: string, title = "Jarl", times?: number): string {
  return `${title} ${name} x${times}`;
}

function span(start: number, end = start + 10, middle = (start + end) / 2): number[] {
  return [start, middle, end];
}

function collect(value: number, into: number[] = []): number[] {
  into.push(value);
  return into;
}

function sum(label: string, ...amounts: number[]): string {
  amounts.push(0);
  return `${label}${amounts.length}:${amounts.reduce((a, b) => a + b)}`;
}

function isEven(n: number): boolean {
  return n === 0 || isOdd(n - 1);
}

function isOdd(n: number): boolean {
  return n !== 0 && isEven(n - 1);
}

function positive(n: number): number | undefined {
  if (n > 0) return n;
  if (n === 0) return;
}

function assertDefined(value: string | undefined): asserts value is string {
  if (value === undefined) throw new Error("missing");
}

const double = (n: number): number => n * 2;

check("default and optional parameters", () =>
  console.log(greet("Ulf"), greet("Ulf", "King", 0), greet("Ulf", undefined, 2), greet("Ulf", "")),
);
check("defaults read earlier parameters", () =>
  console.log(span(0), span(0, 4), span(1, opaque<number | undefined>(undefined), 0)),
);
check("a default is made anew for each call", () => console.log(collect(1), collect(2), collect(3, [0])));
check("a default runs only when needed, after the arguments", () => {
  const add = (a = traced("default", 1), b = 0): number => a + b;
  console.log(add(5), add(undefined, traced("argument", 2)));
});
check("null does not trigger a default", () => {
  const label = (text: string | null = "default"): string => `${text}`;
  console.log(label(), label(null), label(undefined), label("x"));
});
check("rest parameters get their own array", () => {
  const amounts = [1, 2];
  console.log(sum("a"), sum("b", 1), sum("c", ...amounts), sum("d", 5, ...amounts, 6), amounts);
});
check("a tuple spread as arguments", () => {
  const pair: [number, number] = [8, 2];
  const divide: Operation = (a, b) => a / b;
  console.log(divide(...pair));
});
check("mutual recursion", () => console.log(isEven(10), isOdd(10)));
check("falling off the end gives undefined", () => console.log(positive(1), positive(0), positive(-1)));
check("an assertion function narrows", () => {
  const name = opaque<string | undefined>("Freya");
  assertDefined(name);
  console.log(name.length);
});
check("parameters are copies", () => {
  const bump = (n: number, xs: number[]): void => {
    n++;
    xs.push(n);
    xs = [];
  };
  const xs: number[] = [];
  const n = 1;
  bump(n, xs);
  console.log(n, xs);
});
check("inner functions are hoisted", () => {
  console.log(twice(3));
  function twice(n: number): number {
    return once(once(n));
  }
  function once(n: number): number {
    return n + 1;
  }
});
check("a recursive arrow", () => {
  const factorial = (n: number): number => (n <= 1 ? 1 : n * factorial(n - 1));
  console.log(factorial(20), factorial(25));
});
check("a named function expression", () => {
  const fibonacci = function self(n: number): number {
    return n < 2 ? n : self(n - 1) + self(n - 2);
  };
  console.log(fibonacci(15));
});
check("a function called where it is written", () =>
  console.log(
    ((n: number) => n + 1)(1),
    (() => {
      return "block";
    })(),
  ),
);
check("functions in a table", () => {
  const operations = new Map<string, Operation>([
    ["+", (a, b) => a + b],
    ["max", Math.max],
    ["double", double],
  ]);
  for (const [name, operate] of operations) console.log(name, operate(3, 4));
});
check("currying and composing", () => {
  const add = (a: number) => (b: number) => (c: number) => a + b + c;
  const compose = (f: (n: number) => number, g: (n: number) => number) => (n: number) => g(f(n));
  console.log(add(1)(2)(3), compose(double, add(1)(1))(5));
});
check("a function with optional parameters as a value", () => {
  const short: (name: string) => string = greet;
  const same = greet;
  console.log(
    short("Ulf"),
    same("Ulf", "Thane"),
    ["Bo"].map((name) => same(name)),
  );
});
check("a result may be dropped by the function's type", () => {
  const run: () => void = () => traced("ran", 5);
  const named: (n: number) => void = double;
  run();
  named(1);
});
check("a result may widen by the function's type", () => {
  const maybe: (n: number) => number | undefined = double;
  const anything: (n: number) => unknown = double;
  console.log(maybe(1), anything(2));
});
check("a call signature", () => {
  const percent: Formatter = (value) => `${value * 100}%`;
  console.log(percent(0.25));
});
check("an optional callback", () => {
  const run = (done?: (code: number) => void): void => done?.(traced("argument", 1));
  run();
  run((code) => console.log(code));
});
check("a function is itself", () => {
  const alias = isEven;
  console.log(alias === isEven, isEven === isOdd, [double].includes(double), new Set([isEven, isEven, isOdd]).size);
});
check("each evaluation makes a new function", () => {
  const make = () => () => 1;
  console.log(make() === make(), new Set([make(), make()]).size);
});
check("a listener can be taken off again", () => {
  const listeners: ((code: number, text: string) => void)[] = [];
  const listener = (code: number): void => console.log(code);
  listeners.push(listener);
  listeners[0]?.(1, "x");
  console.log(listeners.indexOf(listener), listeners[0] === listener);
});

function nothing(): void {}

check("the result of a void function", () =>
  console.log(nothing() === undefined, [1].map(nothing).length, `${void 0}`),
);
check("a parameter that a closure and the body both change", () => {
  const run = (n: number): number[] => {
    const read = (): number => n++;
    n *= 10;
    return [read(), read(), n];
  };
  console.log(run(1));
});
check("a default that reads a later variable of the outer scope", () => {
  const run = (step = base): number => step;
  let base = 1;
  base++;
  console.log(run());
});
check("a default that is a closure over an earlier parameter", () => {
  const run = (n: number, read = (): number => n): number => {
    n++;
    return read();
  };
  console.log(run(1));
});
