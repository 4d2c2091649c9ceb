/* cglm, which has spheres. A circle is one with its centre at z = 0:
 *   hexhit-verify circle --impl cglm.c */
#include <cglm/cglm.h>

bool hit(float ax, float ay, float ar, float bx, float by, float br) {
    vec4 a = {ax, ay, 0, ar};
    vec4 b = {bx, by, 0, br};
    return glm_sphere_sphere(a, b);
}
