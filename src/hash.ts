/** A short hash of a text: 32-bit FNV-1a in base 36. Careers store it, so it must never change. */
export function hash(text: string): string {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return (bits >>> 0).toString(36);
}
