import { check, opaque, printThrown } from "../check";

const PLAYER = 9007199254740993n;

check("ids keep all 64 bits", () =>
  console.log(PLAYER, PLAYER + 1n, `${PLAYER}`, 9223372036854775807n, -9223372036854775808n, 0xffn),
);
check("bigint arithmetic", () => console.log(7n + 2n, 7n - 9n, 7n * -3n, -7n / 2n, -7n % 2n, 2n ** 62n, -opaque(5n)));
check("bigint bit operators", () =>
  console.log(12n & 10n, 12n | 3n, 12n ^ 5n, ~5n, 1n << 40n, -9n >> 1n, 8n << -2n, 5n >> 70n),
);
check("bigint comparisons", () =>
  console.log(PLAYER === opaque(9007199254740993n), PLAYER > PLAYER - 1n, opaque(1n) !== 1n, -1n <= 0n),
);
check("bigints compare with numbers", () => console.log(3n < 3.5, 4 >= 4n, 1n < NaN, PLAYER > 9007199254740992));
check("bigint assignments", () => {
  let ticks = 10n;
  ticks += 5n;
  ticks *= 3n;
  ticks /= 2n;
  ticks %= 15n;
  console.log(ticks++, ++ticks, ticks--, ticks);
});
check("bigint division by zero", () => printThrown(() => opaque(1n) / opaque(0n)));
check("making bigints", () =>
  console.log(BigInt(12), BigInt("-77"), BigInt(" 0x10 "), BigInt(""), BigInt(true), BigInt(5n), BigInt([1].length)),
);
check("what cannot become a bigint", () => {
  printThrown(() => BigInt(1.5));
  printThrown(() => BigInt("1.5"));
  printThrown(() => BigInt(NaN));
});
check("bigints as text and numbers", () =>
  console.log(PLAYER.toString(), (-255n).toString(16), String(0n), Number(PLAYER), "id " + 4n),
);
check("bigint truthiness", () => console.log(opaque(0n) ? "y" : "n", !opaque(3n), opaque(0n) || 9n, opaque(2n) && 4n));
check("bigints as keys", () => {
  const owners = new Map<bigint, string>([[PLAYER, "Astrid"]]);
  console.log(owners.get(PLAYER), owners.get(PLAYER - 1n), [1n, 2n].includes(2n), new Set([1n, 1n]).size);
});
check("optional bigints", () => {
  const ids = [5n];
  console.log(ids[0], ids[1], ids[1] ?? -1n, ids[0] === 5n, typeof ids[0]);
});
check("sorting bigints", () =>
  console.log(
    [10n, 9n, -1n].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0)),
    [10n, 9n, -1n].sort(),
  ),
);
check("bigint constants that C# would fold and refuse", () => printThrown(() => 1n % 0n));
