import { FIGURE_SCALE, PART, ROBOT_MODEL } from "./figure_models.ts";

/** A figure's attributes, in the order in which `Figure.values` holds them. */
export const FIGURE_ATTRIBUTES = [
  "place", // x, y, z, yaw
  "posture", // lean, roll, stretch, the skirt's phase
  "paint", // red, green, blue, opacity
  "face", // the gaze across and up, how open the eyes are, joy
  "leftHand", // x, y, z in the figure's axes; its model
  "rightHand", // x, y, z; the cell of its initials
  "roomLight", // red, green, blue
  "screenLight", // red, green, blue, the yaw that faces that screen
] as const;

/** Poses and lights a figure. `position.x` is the vertex's column in `models`. */
export const FIGURE_VERTEX_SHADER = /* glsl */ `
  uniform highp sampler2D models;
  attribute vec4 ${FIGURE_ATTRIBUTES.join(", ")};
  varying vec4 vTint, vFace, vSkin;
  varying vec3 vLight, vShine, vFlags;
  mat2 turn(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  }
  void main() {
    ivec2 texel = ivec2(position.x, 3.0 * leftHand.w);
    vec4 shape = texelFetch(models, texel, 0);
    vec4 surface = texelFetch(models, texel + ivec2(0, 1), 0);
    vec4 tint = texelFetch(models, texel + ivec2(0, 2), 0);
    vec3 point = shape.xyz;
    vec3 facing = surface.xyz;
    float robot = step(${ROBOT_MODEL}.0, leftHand.w);
    float body = float(shape.w == ${PART.body}.0);
    float hem = body * smoothstep(0.12, 0.32, -point.y);
    point.xz *= 1.0 + hem * (1.0 - robot) * 0.05 * sin(posture.w + 10.0 * point.x + 7.0 * point.z);
    point *= vec3(2.0 - posture.z, posture.z, 2.0 - posture.z);
    bool arm = shape.w >= ${PART.leftArm}.0;
    bool left = shape.w == ${PART.leftArm}.0;
    vec3 shoulder = vec3(left ? 0.16 : -0.16, -0.06, 0.02);
    vec3 moved = arm ? shoulder : point;
    vec3 turned = facing;
    mat2 roll = turn(posture.y);
    mat2 lean = turn(posture.x);
    moved.xy = roll * moved.xy;
    moved.yz = lean * moved.yz;
    turned.xy = roll * turned.xy;
    turned.yz = lean * turned.yz;
    if (arm) {
      vec3 hand = left ? leftHand.xyz : rightHand.xyz;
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
    turned = normalize(turned + 1e-5);

    vec3 ray = normalize(moved - cameraPosition);
    float edge = 1.0 - abs(dot(turned, ray));
    float key = 0.5 + 0.5 * dot(turned, normalize(vec3(-0.3, 1.0, 0.0) - 0.9 * ray));
    vec3 toScreen = vec3(-sin(screenLight.w), 0.45, -cos(screenLight.w));
    vec3 fromScreen = screenLight.rgb * max(0.0, 0.3 + dot(turned, toScreen));
    vec3 light = mix(vec3(0.3, 0.13, 0.4), vec3(1.02, 1.0, 0.94), key * key) + 0.25 * roomLight.rgb;
    float side = (mat3(viewMatrix) * turned).x;
    vec3 neon = mix(vec3(0.7, 0.12, 0.55), vec3(0.05, 0.5, 0.7), smoothstep(-0.4, 0.4, side));
    float glow = max(surface.w, robot * body * step(shape.y, -0.245));
    vLight = mix(light * (1.0 - 0.3 * hem) + 0.5 * fromScreen, vec3(1.0), glow);
    vShine = edge * edge * (0.6 * neon + fromScreen) + 0.14 * pow(key, 14.0);
    vec3 own = mix(paint.rgb, vec3(0.62, 0.72, 0.76), robot * body * step(-0.245, shape.y));
    vTint = vec4(mix(own, tint.rgb, tint.a), paint.a);
    vFace = face;
    vSkin = vec4(shape.xyz, rightHand.w);
    vFlags = vec3(body, robot, 0.0009 * distance(moved, cameraPosition));
    gl_Position = projectionMatrix * viewMatrix * vec4(moved, 1.0);
  }`;

/** Paints a figure's face and initials. It follows the shader of the initials' sheet. */
export const FIGURE_FRAGMENT_SHADER = /* glsl */ `
  varying vec4 vTint, vFace, vSkin;
  varying vec3 vLight, vShine, vFlags;
  const vec3 INK = vec3(0.07, 0.04, 0.19);
  float inside(float metres) {
    return clamp(0.5 - metres / (2.0 * vFlags.z), 0.0, 1.0);
  }
  float oval(vec2 point, vec2 radii) {
    return inside((length(point / radii) - 1.0) * min(radii.x, radii.y));
  }
  void main() {
    float front = step(0.0, vSkin.z);
    vec2 plate = front > 0.5 ? vec2(vSkin.x, vSkin.y + 0.14) / 0.85 : vec2(-vSkin.x, vSkin.y + 0.04 + 0.09 * vFlags.y);
    float letters = vFlags.x * labelAt(vSkin.w, plate / vec2(0.18, 0.09)).a;
    // A robot has a seam below its head, and a grille at the back.
    float grille = (1.0 - front) * inside(max(abs(vSkin.x) - 0.1, abs(vSkin.y - 0.07) - 0.06)) *
      inside(abs(fract(vSkin.y * 25.0) - 0.25) / 25.0 - 0.01);
    float seams = vFlags.x * vFlags.y * max(grille, inside(abs(vSkin.y + 0.06) - 0.008));
    vec3 colour = mix(vTint.rgb, INK, 0.9 * letters + 0.7 * seams) * vLight;
    if (vFlags.x * front > 0.5 && vSkin.y > -0.09) {
      vec2 point = vSkin.xy - vFace.xy * 0.012;
      vec2 eye = point - vec2(sign(point.x) * 0.074, 0.062);
      float joy = step(0.5, vFace.w);
      // Shut or smiling, an eye is an arc.
      float shut = max(joy, step(vFace.z, 0.3));
      float arc = inside(abs(length(eye + vec2(0.0, joy * 0.04 - 0.02)) - 0.034) - 0.008) *
        inside((1.0 - 2.0 * joy) * (eye.y + joy * 0.02 - 0.01)) * shut;
      if (vFlags.y > 0.5) {
        vec2 visor = max(abs(vSkin.xy - vec2(0.0, 0.05)) - vec2(0.115, 0.05), 0.0);
        vec2 lamp = abs(eye - vFace.xy * 0.012) - vec2(0.022, 0.03);
        float lit = inside(max(lamp.x, lamp.y)) * (1.0 - shut) + arc;
        colour = mix(colour, mix(INK, vec3(0.3, 1.0, 0.9), lit), inside(length(visor) - 0.03));
      } else {
        vec2 pupil = eye - vFace.xy * vec2(0.018, 0.022);
        vec3 ball = mix(vec3(0.55) + 0.5 * vLight, INK, oval(pupil, vec2(0.03, 0.036)));
        ball += oval(pupil - vec2(-0.009, 0.014), vec2(0.01));
        vec2 mouth = point - vec2(0.0, -0.022);
        float smile = oval(mouth, vec2(0.028, 0.02) + vFace.w * vec2(0.014, 0.032)) * inside(mouth.y);
        float cheek = 1.0 - smoothstep(0.012, 0.036, length(vec2(abs(point.x) - 0.128, 1.4 * point.y + 0.02)));
        colour = mix(colour, vec3(1.0, 0.4, 0.55) * vLight, 0.55 * cheek);
        colour = mix(colour, ball, oval(eye, vec2(0.052, 0.064)) * (1.0 - shut));
        colour = mix(colour, INK, max(smile, arc));
      }
    }
    gl_FragColor = vec4(colour + vShine, vTint.a);
  }`;

/** The attributes of a shadow or a bubble. */
export const DECAL_ATTRIBUTES = [
  "place", // x, y, z, half its width
  "look", // opacity, and the cell of its bubble or −1 for a shadow
] as const;

/** Lays a shadow on the floor, or stands a bubble on its tail, facing the camera. */
export const DECAL_VERTEX_SHADER = /* glsl */ `
  attribute vec4 ${DECAL_ATTRIBUTES.join(", ")};
  varying vec4 vDecal;
  void main() {
    vec2 corner = position.xy * place.w;
    vec4 shadow = viewMatrix * vec4(place.xyz + vec3(corner.x, 0.0, -corner.y), 1.0);
    vec4 bubble = viewMatrix * vec4(place.xyz, 1.0) + vec4(corner.x, 0.25 * (corner.y + place.w), 0.0, 0.0);
    vDecal = vec4(position.xy, look.xy);
    gl_Position = projectionMatrix * (look.y < 0.0 ? shadow : bubble);
  }`;

/** Paints a shadow or a bubble, with premultiplied alpha. It follows the shader of the bubbles' sheet. */
export const DECAL_FRAGMENT_SHADER = /* glsl */ `
  varying vec4 vDecal;
  void main() {
    if (vDecal.w < -0.5) gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0 - smoothstep(0.2, 1.0, length(vDecal.xy)));
    else gl_FragColor = labelAt(vDecal.w, vDecal.xy);
    gl_FragColor *= vDecal.z;
  }`;
