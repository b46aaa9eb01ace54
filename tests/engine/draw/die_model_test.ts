import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Vector3 } from "three";
import { DieModel } from "../../../src/engine/draw/die_model.ts";
import { DOME_RADIUS } from "../../../src/room/geometry/cabinet_shape.ts";

/** The number that the shader is given at the vertex which looks most nearly up. */
function drawnTop({ mesh }: DieModel): number {
  const { normal, facePoint } = mesh.geometry.attributes;
  const rises = Array.from(
    { length: normal.count },
    (_, at) => new Vector3().fromBufferAttribute(normal, at).applyQuaternion(mesh.quaternion).y,
  );
  return facePoint.getZ(rises.indexOf(Math.max(...rises)));
}

describe("the 3D die", () => {
  // What it reports is what the mesh draws. The bottom is the top once the die is turned over.
  it("lands on each face, with its seven's complement underneath", () => {
    for (let face = 1; face <= 6; face++) {
      const die = new DieModel();
      die.toss(face, 10);
      for (let tick = 0; tick < 10; tick++) die.tick();
      assertEquals({ top: die.top, drawn: drawnTop(die) }, { top: face, drawn: face });
      die.mesh.rotateOnWorldAxis(new Vector3(1, 0, 0), Math.PI);
      assertEquals({ top: die.top, drawn: drawnTop(die) }, { top: 7 - face, drawn: 7 - face });
    }
  });

  // Checks every vertex in every tick of many throws.
  it("tumbles through other faces without piercing the floor or the dome", () => {
    const die = new DieModel();
    const { position } = die.mesh.geometry.attributes;
    for (let toss = 0; toss < 24; toss++) {
      const tops = new Set<number>();
      for (die.toss(1 + toss % 6, 32); die.ticksLeft > 0; die.tick()) {
        tops.add(die.top);
        die.mesh.updateMatrix();
        for (let at = 0; at < position.count; at++) {
          const point = new Vector3().fromBufferAttribute(position, at).applyMatrix4(die.mesh.matrix);
          assert(point.y > -1e-6 && point.length() < DOME_RADIUS, `${[...point]}`);
        }
      }
      assert(tops.size >= 3);
    }
  });
});
