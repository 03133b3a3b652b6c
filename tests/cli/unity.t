Unity's clips. The curve is the line from (0, 0) to (1, 8), so each value says what time was played.

  $ asset() { printf '%%YAML 1.1\n%%TAG !u! tag:unity3d.com,2011:\n--- !u!74 &1\n%b\n' "$1"; }
  $ key() { printf '      - time: %s\n        value: %s\n        inSlope: %s\n        outSlope: %s\n' "$1" "$2" "${3:-8}" "${3:-8}"; }
  $ line=$(key 0 0; key 1 8)
  $ clip() { asset "AnimationClip:\n  m_Name: c\n  m_FloatCurves:\n  - curve:\n      m_Curve:\n${3:-$line}\n    attribute: a\n  $1\n  m_AnimationClipSettings:\n    m_StopTime: 1\n    $2"; }
  $ at() { ease eval @- -p 3 "$@" 2>&1 | sed "s/.*cannot read '[^']*': //" | paste -sd' '; }

m_WrapMode counts only in a legacy clip, and m_LoopTime only in the others.

  $ for legacy in 0 1; do clip "m_Legacy: $legacy\n  m_WrapMode: 4" 'm_LoopTime: 0' | at 1.25; clip "m_Legacy: $legacy" 'm_LoopTime: 1' | at 1.25; done | xargs
  8 2 6 8

A cycle offset moves the start of a loop, and nothing else. A start time trims the clip.

  $ for loops in 1 0; do clip '' "m_LoopTime: $loops\n    m_CycleOffset: 0.25" | at 0 0.875; done
  2 1
  0 7
  $ clip '' 'm_StartTime: 0.5' | at 0 0.25 9
  4 6 8

An infinite slope holds, however it is spelt.

  $ for slope in Infinity ∞; do clip '' '' "$(key 0 2 $slope; key 1 6 0)" | at 0.5 1; done
  2 6
  2 6

A rotation is normalised: halfway from (0,0,0,1) to (0,0,1,0) it is (0,0,1,1) over the root of 2.

  $ flat='{x: 0, y: 0, z: 0, w: 0}'
  $ clip '' '' "$(key 0 '{x: 0, y: 0, z: 0, w: 1}' "$flat"; key 1 '{x: 0, y: 0, z: 1, w: 0}' "$flat")" | sed s/m_FloatCurves/m_RotationCurves/ | at 0.5
  0 0 0.707 0.707

What is neither applied nor harmless refuses the track, by its name.

  $ clip 'm_Speed: 2' | at 0; clip '' 'm_Warp: 1' | at 0; clip '' '' "$line\n        bias: 1" | at 0; clip '' 'm_Mirror: 1' | at 0
  it has 'm_Speed', which ease cannot apply
  it has 'm_Warp', which ease cannot apply
  it has 'bias', which ease cannot apply
  its clip has m_Mirror, which ease cannot apply

Loop Pose and the wrap modes are harmless where they would change nothing.

  $ pose='m_LoopTime: 1\n    m_LoopBlend: 1'; clip '' "$pose" | at 0; clip '' "$pose" "$(key 0 3; key 1 3)" | at 0
  m_LoopBlend (Loop Pose) bends it until its ends meet, which ease cannot apply
  3
  $ for side in Pre Post; do for keys in "$line" "$(key 0.25 0; key 0.75 4)"; do clip '' '' "$keys\n      m_${side}Infinity: 1" | at 0; done; done
  0
  m_PreInfinity repeats it before its first key, which ease cannot apply
  0
  m_PostInfinity repeats it before its clip ends, which ease cannot apply
  $ for start in 0 1; do ease eval "new AnimationCurve(new Keyframe($start, 5), new Keyframe(2, 1)) { preWrapMode = WrapMode.Loop }" 0; done
  5
  ease: preWrapMode repeats the curve before its first key, which ease cannot apply
  [2]

Files that do not hold their curves say so.

  $ variant() { asset "PrefabInstance:\n  m_Modification:\n    m_Modifications:\n    - target: {fileID: 4}\n      propertyPath: $1\n      value: 2"; }
  $ variant m_LocalPosition.x | ease list @-
  ease: standard input: it holds only overrides of another prefab, as a prefab variant does
  hint: read the base prefab, or unpack this one in Unity
  [2]
  $ variant 'size.m_Curve.Array.data[1].value' | at 0
  it only overrides some numbers of a curve that is in another prefab
  $ for start in 'version https://git-lfs.github.com/spec/v1' 'RSRC\0\0\0\0' '\0\0\0\0\0\0\0\0\0\0\0\026\0\0\0\0%032d'; do printf "$start" | ease list @- 2>&1 | head -n 1; done
  ease: standard input is a Git LFS pointer
  ease: standard input is a binary Godot resource
  ease: standard input is a binary Unity asset

In a library of curves, each is named for its preset, without the fields that only hold it.

  $ asset "MonoBehaviour:\n  m_Name: Library\n  m_Presets:\n  - m_Name: rise\n    m_Curve:\n      m_Curve:\n$line" | ease list @-
  @-#Library/rise

Keys in another style of YAML are refused, and are not taken for an empty curve.

  $ printf '%%YAML 1.1\n%%TAG !u! tag:unity3d.com,2011:\n--- !u!74 &1\nAnimationClip:\n  m_Name: u\n  m_FloatCurves:
  >   - curve:\n      m_Curve:\n      - {time: 0, value: 0}\n    attribute: a\n' | ease sample @-
  ease: standard input: cannot read 'u/a': its keys are not written as Unity writes them
  [2]
