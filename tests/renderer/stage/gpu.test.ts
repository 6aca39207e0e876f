import { afterEach, expect, test, vi } from 'vitest';
import { hasGpu } from '../../../renderer/stage/gpu';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['ANGLE (NVIDIA, NVIDIA GeForce GTX 1060 Direct3D11 vs_5_0 ps_5_0, D3D11)', true],
  ['ANGLE (Intel, Mesa Intel(R) UHD Graphics 620 (KBL GT2), OpenGL 4.6)', true],
  ['ANGLE (AMD, AMD Radeon Graphics (radeonsi, renoir, LLVM 15.0.7), OpenGL 4.6)', true],
  ['Apple GPU', true],
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', false],
  ['llvmpipe (LLVM 15.0.6, 256 bits)', false],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)', false],
  ['Apple Software Renderer', false],
  [undefined, false],
])('whether WebGL by %s has a GPU: %s', (name, expected) => {
  const gl = name && { getExtension: () => null, getParameter: () => name };
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => gl }) });
  expect(hasGpu()).toBe(expected);
});
