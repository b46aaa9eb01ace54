import { FIGURE_SCALE, PART } from "./figure_models.ts";

/** A figure's texels, in their order. */
export const FIGURE_TEXELS = [
  "place", // x, y, z, yaw
  "posture", // lean, roll, stretch, the skirt's phase
  "paint", // red, green, blue, opacity
  "face", // the gaze across and up, how open the eyes are, joy
  "leftHand", // x, y, z in the figure's axes; how far its shoulders are below its head
  "rightHand", // x, y, z; the cell of its initials
  "roomLight", // red, green, blue; how far its head nods forwards
  "screenLight", // red, green, blue, the yaw that faces that screen
] as const;

// Software rendering pays for each of these in each pixel, so all light is worked out at the vertices.
const FIGURE_VARYINGS = /* glsl */ `
  varying vec4 vColour; // lit, and its opacity
  varying vec4 vSkin; // the point on the model, and how sharp an edge is
  varying vec4 vFace; // the gaze across and up; joy, or −1 − joy with shut eyes; the light
  varying vec2 vMarks; // the initials' cell or −1; 0 for no face, 1 for a person's and 2 for a robot's
`;

/** Poses and lights a figure. It follows the shader of the models. */
export const FIGURE_VERTEX_SHADER = /* glsl */ `
  uniform highp sampler2D figures;
  attribute vec2 source;
  ${FIGURE_VARYINGS}
  mat2 turn(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  }
  void main() {
    ${
  FIGURE_TEXELS.map((name, at) => `vec4 ${name} = texelFetch(figures, ivec2(${at}, source.y), 0);`).join("")
}
    vec4 shape = vertexTexel(int(source.x), 0);
    vec4 surface = vertexTexel(int(source.x), 1);
    vec4 tint = vertexTexel(int(source.x), 2);
    ${Object.entries(PART).map(([name, part]) => `float ${name} = float(shape.w == ${part}.0);`).join("")}
    vec3 point = shape.xyz;
    vec3 facing = surface.xyz;
    float hem = (ghost + robot) * smoothstep(0.12, 0.32, -point.y) + robe * smoothstep(0.5, 0.9, -point.y);
    point.xz *= 1.0 + hem * (1.0 - robot) * 0.05 * sin(posture.w + 10.0 * point.x + 7.0 * point.z);
    point *= vec3(2.0 - posture.z, posture.z, 2.0 - posture.z);
    bool arm = leftArm + rightArm > 0.5;
    vec3 moved = arm ? vec3(0.14 * (leftArm - rightArm), -leftHand.w, 0.02) : point;
    vec3 turned = facing;
    mat2 roll = turn(posture.y);
    mat2 lean = turn(posture.x + (hat + head) * roomLight.w);
    moved.xy = roll * moved.xy;
    moved.yz = lean * moved.yz;
    turned.xy = roll * turned.xy;
    turned.yz = lean * turned.yz;
    if (arm) {
      vec3 hand = mix(rightHand.xyz, leftHand.xyz, leftArm);
      vec3 along = normalize(hand - moved);
      vec3 across = normalize(cross(along, vec3(0.3, 0.6, -0.74)));
      mat3 axes = mat3(across, along, cross(across, along));
      moved = shape.y < -0.2 ? moved + axes * vec3(shape.x, 0.0, shape.z) : hand + axes * shape.xyz;
      turned = axes * facing;
    }
    mat2 yaw = turn(-place.w);
    moved.xz = -(yaw * moved.xz);
    turned.xz = -(yaw * turned.xz);
    moved = moved * ${FIGURE_SCALE} + place.xyz;
    // The robe of someone who crouches gathers on the floor.
    moved.y = max(moved.y, 0.02);
    turned = normalize(turned + 1e-5);

    vec3 ray = normalize(moved - cameraPosition);
    float edge = 1.0 - abs(dot(turned, ray));
    float key = 0.5 + 0.5 * dot(turned, normalize(vec3(-0.3, 1.0, 0.0) - 0.9 * ray));
    vec3 toScreen = vec3(-sin(screenLight.w), 0.45, -cos(screenLight.w));
    vec3 fromScreen = screenLight.rgb * max(0.0, 0.3 + dot(turned, toScreen));
    vec3 light = mix(vec3(0.3, 0.13, 0.4), vec3(1.02, 1.0, 0.94), key * key) + 0.25 * roomLight.rgb;
    float side = (mat3(viewMatrix) * turned).x;
    vec3 neon = mix(vec3(0.7, 0.12, 0.55), vec3(0.05, 0.5, 0.7), smoothstep(-0.4, 0.4, side));
    float glow = max(surface.w, robot * step(shape.y, -0.245));
    light = mix(light * (1.0 - 0.3 * hem) + 0.5 * fromScreen, vec3(1.0), glow);
    vec3 shine = edge * edge * (0.6 * neon + fromScreen) + 0.14 * pow(key, 14.0);
    vec3 own = mix(paint.rgb, vec3(0.62, 0.72, 0.76), robot * step(-0.245, shape.y));
    vColour = vec4(mix(own, tint.rgb, tint.a) * light + shine, paint.a);
    vSkin = vec4(shape.xyz + vec3(0.0, 0.33 * robe, 0.0), 555.0 / distance(moved, cameraPosition));
    vFace = vec4(face.xy, face.z > 0.5 ? face.w : -1.0 - face.w, light.g);
    vMarks = vec2(ghost + robot + robe > 0.5 ? rightHand.w : -1.0, ghost + head + 2.0 * robot);
    gl_Position = projectionMatrix * viewMatrix * vec4(moved, 1.0);
  }`;

/** Paints a figure's face and initials. It follows the shader of the initials' sheet. */
export const FIGURE_FRAGMENT_SHADER = /* glsl */ `
  ${FIGURE_VARYINGS}
  const vec3 INK = vec3(0.09, 0.06, 0.21);
  float inside(float metres) {
    return clamp(0.5 - metres * vSkin.w, 0.0, 1.0);
  }
  float oval(vec2 point, vec2 radii) {
    return inside((length(point / radii) - 1.0) * min(radii.x, radii.y));
  }
  void main() {
    float front = step(0.0, vSkin.z);
    float robot = step(1.5, vMarks.y);
    vec2 plate = mix(vec2(-vSkin.x, vSkin.y + 0.04 + 0.09 * robot), vec2(vSkin.x, vSkin.y + 0.14) * 1.18, front);
    float letters = labelAt(vMarks.x, plate * vec2(5.6, 11.1)).a;
    // A robot has a seam below its head, and a grille at the back.
    float grille = max(
      max(abs(vSkin.x) - 0.1 + front, abs(vSkin.y - 0.07) - 0.06),
      abs(fract(vSkin.y * 25.0) - 0.25) * 0.04 - 0.01
    );
    float ink = 0.88 * letters + 0.7 * robot * inside(min(grille, abs(vSkin.y + 0.06) - 0.008));

    float face = front * step(0.5, vMarks.y);
    float person = face - face * robot;
    float asleep = step(vFace.z, -0.5);
    float smiling = abs(vFace.z + asleep);
    float joy = step(0.5, smiling);
    float open = 1.0 - max(joy, asleep);
    vec2 point = vSkin.xy - vFace.xy * 0.012;
    vec2 eye = point - vec2(sign(point.x) * 0.074, 0.062);
    vec2 pupil = eye - vFace.xy * vec2(0.018, 0.022);
    // Shut or smiling, an eye is an arc.
    float arc = inside(open + max(
      abs(length(eye + vec2(0.0, joy * 0.04 - 0.02)) - 0.034) - 0.008,
      (1.0 - 2.0 * joy) * (eye.y + joy * 0.02 - 0.01)
    ));
    vec2 mouth = point + vec2(0.0, 0.022);
    float smile = oval(mouth, vec2(0.028, 0.02) + smiling * vec2(0.014, 0.032)) * inside(mouth.y);
    vec2 cheek = vec2(abs(point.x) - 0.128, 1.4 * point.y + 0.02);
    float ball = person * open * oval(eye, vec2(0.052, 0.064));
    float iris = oval(pupil, vec2(0.03, 0.036)) - inside(length(pupil - vec2(-0.009, 0.014)) - 0.01);
    float visor = face * robot * inside(length(max(abs(vSkin.xy - vec2(0.0, 0.05)) - vec2(0.115, 0.05), 0.0)) - 0.03);
    float lamp = visor * (open * inside(max(abs(pupil.x) - 0.022, abs(pupil.y) - 0.03)) + arc);

    float blush = person * clamp(0.6 - 520.0 * dot(cheek, cheek), 0.0, 0.55);
    vec3 colour = mix(vColour.rgb, vec3(1.0, 0.4, 0.55) * vFace.w + 0.08, blush);
    colour = mix(colour, vec3(0.6 + 0.5 * vFace.w), ball);
    colour = mix(colour, INK, max(max(ink, visor), max(person * max(smile, arc), ball * iris)));
    gl_FragColor = vec4(colour + lamp * vec3(0.21, 0.94, 0.69), vColour.a);
  }`;

/** The attributes of a shadow or a bubble. */
export const DECAL_ATTRIBUTES = [
  "place", // x, y, z, half its width
  "look", // opacity, and the cell of its bubble or −1 for a shadow
] as const;

/** Lays a shadow on the floor, or stands a bubble on its tail, facing the camera. It stays level when a headset tilts. */
export const DECAL_VERTEX_SHADER = /* glsl */ `
  attribute vec4 ${DECAL_ATTRIBUTES.join(", ")};
  varying vec4 vDecal;
  void main() {
    vec2 corner = position.xy * place.w;
    vec3 back = vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    vec3 right = normalize(vec3(back.z + 1e-5, 0.0, -back.x));
    vec3 shadow = vec3(corner.x, 0.0, -corner.y);
    vec3 bubble = corner.x * right + 0.25 * (corner.y + place.w) * cross(back, right);
    vDecal = vec4(position.xy, look.xy);
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + (look.y < 0.0 ? shadow : bubble), 1.0);
  }`;

/** Paints a shadow or a bubble, with premultiplied alpha. It follows the shader of the bubbles' sheet. */
export const DECAL_FRAGMENT_SHADER = /* glsl */ `
  varying vec4 vDecal;
  void main() {
    float shadow = step(vDecal.w, -0.5) * (1.0 - smoothstep(0.2, 1.0, length(vDecal.xy)));
    gl_FragColor = (labelAt(vDecal.w, vDecal.xy) + vec4(0.0, 0.0, 0.0, shadow)) * vDecal.z;
  }`;
