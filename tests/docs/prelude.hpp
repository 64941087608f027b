// The names that a sample in the docs may use without declaring them. A whole program gets none of this.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdio>
#include <cstring>
#include <dampkit/batch.hpp>
#include <dampkit/dampkit.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

inline const double dt = 1.0 / 60;
inline const float stick = 0.5F;
inline const glm::vec3 start{0, 0, 0};
inline const glm::vec3 player{1, 2, 3};

inline void simulate(glm::vec3& body, double step) { body.x += static_cast<float>(step); }

template <class T>
void draw(const T& /*value*/) {}
