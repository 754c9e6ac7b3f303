/* The extension module thorp._native: the calls that are hot, and those across which arrays pass.
 * cffi binds the rest. */
#ifndef THORP_NATIVE_H
#define THORP_NATIVE_H

#include <Python.h>
#include <thorp/thorp.h>

/* These return NULL or -1 with an exception set if they fail. */
PyObject *stepper_type_create(PyObject *module);
int frames_import_numpy(void);
PyObject *frames_read(PyObject *module, PyObject *arguments);

/* Raises the exception for a failed call, and returns NULL. */
PyObject *raise_error(thorp_status status, const char *message);

#endif
