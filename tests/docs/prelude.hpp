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

// The inputs of the recipes.
inline const float stick_x = 0.5F, stick_y = -1, room = 2, bearing = -100, loudness = 0.8F;
inline const double since_last = 1.0 / 90;
inline const glm::vec2 keys{1, 0};
inline const glm::vec3 platform{0, 1, 0}, sample{1, 2, 3}, corrected{1, 0, 0};
inline glm::vec3 predicted{0, 0, 0};
inline const glm::quat turn{1, 0, 0, 0};
inline const struct {
    double time;
    glm::vec3 position;
} packet{1000.05, {1, 2, 3}};

inline void simulate(glm::vec3& body, double step) { body.x += static_cast<float>(step); }

template <class T>
void draw(const T& /*value*/) {}
