import type { Scene } from './scene';

/** Makes, at its first use in a scene, what every caller's request can share. */
export function once<Made>(make: (scene: Scene) => Made): (scene: Scene) => Made {
  const made = new WeakMap<Scene, Made>();
  return (scene) => {
    if (!made.has(scene)) made.set(scene, make(scene));
    return made.get(scene)!;
  };
}
