/** Every face-down card that still has a face, and every secret, anywhere in a message. */
export function secretsIn(message) {
  const found = [];
  JSON.stringify(message, (key, value) => {
    const isExposed = value?.faceUp === false && Object.keys(value).join() !== 'key,faceUp';
    if (isExposed || ['secret', 'seed', 'memory'].includes(key)) found.push(key);
    return value;
  });
  return found;
}
