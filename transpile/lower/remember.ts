/** The entry for a key, which is made on first use. */
export function remember<K, V>(table: Map<K, V>, key: K, make: () => V): V {
  if (!table.has(key)) table.set(key, make());
  return table.get(key)!;
}
