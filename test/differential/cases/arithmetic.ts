import { check, opaque } from "../check";

const ODD_NUMBERS = [0, -0, 1, -1, 0.5, -2.5, 7, 2 ** 31, -(2 ** 31) - 1, 2 ** 32 + 5, 1e21, NaN, Infinity, -Infinity];

function table(operate: (a: number, b: number) => number): void {
  for (const a of ODD_NUMBERS) console.log(...ODD_NUMBERS.map((b) => operate(a, b)));
}

check("division never truncates", () => console.log(1 / 2, 7 / 2, -7 / 2, opaque(9) / opaque(4)));
check("division by zero", () => console.log(1 / 0, -1 / 0, 0 / 0, 1 / -0));
check("lengths divide as doubles", () => {
  const three = [1, 2, 3];
  const none: number[] = [];
  console.log(three.length / "ab".length, three.length / none.length, three.length % none.length, -none.length);
});
check("lengths multiply without overflow", () => {
  const text = "x".repeat(70000);
  console.log(text.length * text.length, "a".indexOf("b") * "".length);
});
check("whole literals do not overflow", () =>
  console.log(2147483647 + 1, 65536 * 65536, -2147483648 - 1, 9007199254740992 + 1),
);
check("literal spellings", () => console.log(0xff, 0b101, 0o17, 1_000_000, 1e3, 0.5e-3, 0xffffffff, 1e21, 5e-324));
check("sums of odd numbers", () => table((a, b) => a + b));
check("differences of odd numbers", () => table((a, b) => a - b));
check("products of odd numbers", () => table((a, b) => a * b));
check("quotients of odd numbers", () => table((a, b) => a / b));
check("remainders of odd numbers", () => table((a, b) => a % b));
check("bitwise and of odd numbers", () => table((a, b) => a & b));
check("bitwise or of odd numbers", () => table((a, b) => a | b));
check("bitwise xor of odd numbers", () => table((a, b) => a ^ b));
check("left shifts of odd numbers", () => table((a, b) => a << b));
check("right shifts of odd numbers", () => table((a, b) => a >> b));
check("unsigned shifts of odd numbers", () => table((a, b) => a >>> b));
check("comparisons of odd numbers", () =>
  table((a, b) => (a < b ? 1 : 0) + (a <= b ? 2 : 0) + (a === b ? 4 : 0) + (!(a > b) ? 8 : 0)),
);
check("powers", () =>
  console.log(2 ** 10, 2 ** -1, 2 ** (3 ** 2), (-8) ** (1 / 3), 9 ** 0.5, NaN ** 0, 1 ** Infinity, (-0) ** -1),
);
check("negative zero", () => {
  const zero = opaque(0);
  console.log(-zero, zero * -1, -zero + 0, 0 - zero, -zero === 0, `${-zero}`, -4 % 2, 1 / -zero);
});
check("unary operators", () => console.log(+"12", +"", +true, -(-3), ~5, ~~-3.7, ~NaN, +opaque(-0)));
check("bit results feed arithmetic as doubles", () => {
  const big = opaque(2 ** 30);
  console.log((big | 0) + (big | 0), (big << 1) - 1, (7 >> 1) / (4 >> 1), -(big & 0), (-1 >>> 0) + 1, -(1 << 31));
});
check("precedence survives", () => {
  const [a, b, c] = [opaque(7), opaque(3), opaque(2)];
  console.log(a - (b - c), a / (b * c), a % (b + c), -(a ** c), (-a) ** c, a - -b, a + +b, (a + b) << c, a & (b | c));
});
check("compound assignments", () => {
  let n = 7;
  console.log(
    (n += 3),
    (n -= 1),
    (n *= 2),
    (n /= 4),
    (n %= 2.5),
    (n **= 5),
    (n <<= 2),
    (n |= 5),
    (n ^= 3),
    (n &= 255),
    (n >>= 1),
    (n >>>= 1),
  );
});
check("increments yield the old or the new value", () => {
  let n = 0.5;
  console.log(n++, n, ++n, n--, --n, n);
});
check("adding tenths drifts as doubles do", () => {
  let total = 0;
  let steps = 0;
  for (; total < 25; steps++) total += 0.05;
  console.log(total, steps, 0.1 + 0.2, 0.1 * 3 === 0.3);
});
check("a string hash", () => {
  let hash = 5381;
  for (const letter of "piece_workbench") hash = ((hash << 5) + hash + letter.charCodeAt(0)) | 0;
  console.log(hash, hash >>> 0, (hash >>> 0).toString(16));
});
check("NaN equals nothing", () => {
  const nan = opaque(NaN);
  console.log(nan === nan, nan !== nan, nan < 1, nan >= 1, !(nan < 1), isNaN(nan), Number.isNaN(nan), isFinite(nan));
});
check("Number's constants and tests", () => {
  console.log(Number.EPSILON, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, Number.MAX_VALUE, Number.MIN_VALUE);
  console.log(Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY);
  for (const n of ODD_NUMBERS) console.log(Number.isInteger(n), Number.isSafeInteger(n), Number.isFinite(n));
  console.log(Number.isFinite(opaque<number | undefined>(undefined)), Number.isInteger("1"), Number.isNaN("x"));
});
check("a counter's arithmetic stays in doubles", () => {
  const xs = [1, 2, 3];
  for (let i = 0; i < xs.length; i++)
    console.log(i * -1, -i, i / i, i % -1, (i - 1) % 1, i * 2 ** 31, i << 31, i ** -1, (i - 1) * 0, 0 % i);
});
check("an index that is whole only in the end", () => {
  const xs = ["a", "b", "c"];
  console.log(
    xs[xs.length / 2],
    xs[Math.floor(xs.length / 2)],
    xs[xs.indexOf("z")],
    xs[xs.length - 4],
    xs[(xs.indexOf("z") + xs.length) % xs.length],
  );
});
check("constants that C# would fold and refuse", () =>
  console.log(1 % 0, 5 / 0, 2147483647 * 2, 1 << 32, -(-2147483648), (2 ** 31) | 0, ~2147483648, 0 * -1, 1 >>> 32),
);
check("a long chain of sums", () => console.log(opaque(1) + 2 + "3" + 4 + opaque(5) * 6 + true + null + [7] + 8n));
