/** An id that is the same for the same data: 64 bits of FNV-1a. Plain http has no `crypto.subtle`. */
export function fingerprint(data: unknown): string {
  return new TextEncoder()
    .encode(JSON.stringify(data))
    .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)
    .toString(36);
}
